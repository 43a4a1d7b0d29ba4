import { BLANK, type Board, isOnBoard, tileAt } from '../../engine/board';
import { IllegalArgumentError, quote } from '../../engine/errors';
import { goalBoard } from '../../engine/goal';
import { applySlide, slideOf } from '../../engine/moves';
import { readTathamId } from './oneLine';
import { type Reading, attempt, refusal } from './reading';

/** A line of a save file: `KEY:length:value`. */
interface Entry {
  readonly key: string;
  readonly value: string;
  readonly line: number;
}

const ENTRY = /^\s*([a-z]+) *:\d+:/i;
const STEPS = ['MOVE', 'SOLVE', 'RESTART'];

/** Takes the save files out of `lines`, leaving empty lines, and reads where each game stands. */
export function takeTathamSaves(lines: string[], firstLine: number): Reading[] {
  const saves: Entry[][] = [];
  lines.forEach((text, index) => {
    const match = ENTRY.exec(text);
    if (!match) return;
    const [key, value] = [match[1].toUpperCase(), text.slice(match[0].length).trim()];
    if (key === 'SAVEFILE') saves.push([]);
    if (saves.length === 0) return;
    saves[saves.length - 1].push({ key, value, line: firstLine + index });
    lines[index] = '';
  });
  return saves.map(readSave);
}

function readSave(entries: readonly Entry[]): Reading {
  const { line } = entries[0];
  const needed = ['GAME', 'CPARAMS', 'DESC', 'STATEPOS'];
  const found = needed.map((key) => entries.find((entry) => entry.key === key));
  const [game, size, description, position] = found;
  if (game && game.value.toLowerCase() !== 'fifteen') {
    return refusal(line, `This is a save of Tatham's ${quote(game.value)}, not of Fifteen.`);
  }
  if (!size || !description || !position) {
    return refusal(line, `The save has no ${needed[found.lastIndexOf(undefined)]} line.`);
  }
  const start =
    readTathamId(`${size.value}:${description.value}`, description.line) ??
    refusal(description.line, `${quote(description.value)} is not a list of tiles.`);
  if (!('board' in start)) return start;

  const steps = entries.filter((entry) => STEPS.includes(entry.key));
  const played = Number(position.value) - 1;
  if (!Number.isInteger(played) || played < 0 || played > steps.length) {
    const states = `the save has states 1 to ${steps.length + 1}`;
    return refusal(position.line, `STATEPOS is ${quote(position.value)}, but ${states}.`);
  }
  return attempt(line, () =>
    steps.slice(0, played).reduce((board, step) => replay(board, step, start.board), start.board),
  );
}

function replay(board: Board, { key, value, line }: Entry, start: Board): Board {
  if (key === 'RESTART') return start;
  if (key === 'SOLVE') return goalBoard(board, 'blank-last');
  // `Mx,y` sends the blank to that cell.
  const match = /^M(\d+),(\d+)$/i.exec(value);
  const cell = match && { x: Number(match[1]), y: Number(match[2]) };
  const slide = slideOf(board, cell && isOnBoard(board, cell) ? tileAt(board, cell) : BLANK);
  if (slide) return applySlide(board, slide);
  throw new IllegalArgumentError(`${quote(value)} on line ${line} is not a legal move.`);
}

import { type QuickPickItem, type TextEditor, window } from 'vscode';
import { type Board, boardFromColumns, toRows } from '../../engine/board';
import { IllegalArgumentError } from '../../engine/errors';
import { DEFAULT_GOAL, type Goal, otherGoal } from '../../engine/goal';
import { isSolvable } from '../../engine/solvability';
import { counted } from '../../engine/words';
import { parseSetup } from '../../game/arguments';
import type { Setup } from '../../game/game';
import { formatPosition } from '../../notation/position';
import { type FoundBoard, type Reading, readPositions } from '../../notation/readPositions';
import { formatSize } from '../../notation/size';
import { columnBeside } from '../surfaces/editorPanel';
import type { Commands, Parts } from './command';
import { LOAD_TITLE, askForSource } from './positionSource';
import { type Source, selectedText } from './prompts';

/** A longer list would make the pick slow to open. */
const MOST_OFFERED = 5000;

export function loadCommands(parts: Pick<Parts, 'session' | 'surfaces' | 'settings'>): Commands {
  const { session, surfaces, settings } = parts;

  async function askAndLoad(): Promise<void> {
    const source = selectedText() ?? (await askForSource());
    const setup = source && (await chooseSetup(source));
    if (!setup) return;
    const beside = (source.editor ?? (await showFile(source)))?.viewColumn;
    await session.inTurn(() => session.start(setup));
    surfaces.showBoard({ beside });
  }

  /** Beside the board, unless VS Code takes the file for a binary one. */
  async function showFile({ uri }: Source): Promise<TextEditor | undefined> {
    const { column } = surfaces.editor;
    const viewColumn = column && columnBeside(column);
    return uri && window.showTextDocument(uri, { viewColumn }).then(undefined, () => undefined);
  }

  function load(position: unknown): void {
    session.start(parseSetup({ position }, settings.size()));
    surfaces.showBoard();
  }

  const run = (argument: unknown): unknown =>
    argument === undefined ? askAndLoad() : load(argument);
  return { loadPosition: { run, lingers: 'without an argument' } };
}

async function chooseSetup(source: Source): Promise<Setup | undefined> {
  const readings = readPositions(source.text, source.firstLine);
  const reading = readings.length > 1 ? await pickReading(readings) : readings[0];
  if (!reading) return undefined;
  if (!('board' in reading)) throw new IllegalArgumentError(reading.message);

  const options = optionsFor(reading);
  const isAlreadyShown = readings.length > 1 && options.length === 1;
  const placeHolder = 'This is how the text reads. Press Enter to play it.';
  const option = isAlreadyShown
    ? options[0]
    : await window.showQuickPick(options, { title: LOAD_TITLE, placeHolder });
  return option?.setup;
}

async function pickReading(readings: readonly Reading[]): Promise<Reading | undefined> {
  const items = readings.slice(0, MOST_OFFERED).map((reading) =>
    'board' in reading
      ? {
          reading,
          label: formatPosition(reading.board),
          description: `line ${reading.line}, ${formatSize(reading.board)}`,
        }
      : { reading, label: `$(error) ${reading.message}` },
  );
  const placeHolder =
    readings.length > MOST_OFFERED
      ? `The first ${counted(MOST_OFFERED, 'board')}. For a later one, select it in the editor.`
      : `Which of the ${counted(readings.length, 'board')}?`;
  const options = { title: LOAD_TITLE, placeHolder, matchOnDescription: true };
  return (await window.showQuickPick(items, options))?.reading;
}

/** Every sensible way to take one board, the likeliest first. */
function optionsFor({ board, nested, indexed }: FoundBoard): (QuickPickItem & { setup: Setup })[] {
  const shapes: [Board, string][] = nested
    ? [
        [board, ', inner lists as rows'],
        [boardFromColumns(toRows(board)), ', inner lists as columns: [x][y]'],
      ]
    : [[board, '']];
  return shapes.flatMap(([start, shape]) =>
    goalsFor(start, indexed).map((goal) => ({
      label: formatPosition(start),
      description: formatSize(start) + shape,
      detail: `Goal: ${goal}${isSolvable(start, goal) ? '' : ', which this position cannot reach'}`,
      setup: { start, goal, origin: 'loaded' as const },
    })),
  );
}

/** Benchmark files mean blank-first, and an odd width reaches both goals, so only the player knows. */
function goalsFor(board: Board, indexed: boolean): Goal[] {
  const other = otherGoal(DEFAULT_GOAL);
  const reachesOnlyOther = !isSolvable(board, DEFAULT_GOAL) && isSolvable(board, other);
  if (indexed && !isSolvable(board, other)) return [DEFAULT_GOAL, other];
  return indexed || reachesOnlyOther ? [other, DEFAULT_GOAL] : [DEFAULT_GOAL];
}

import { type QuickPickItem, window } from 'vscode';
import { type Board, boardFromColumns, toRows } from '../../engine/board';
import { IllegalArgumentError } from '../../engine/errors';
import { DEFAULT_GOAL, type Goal, otherGoal } from '../../engine/goal';
import { isSolvable } from '../../engine/solvability';
import { counted } from '../../engine/words';
import type { Setup } from '../../game/game';
import { formatPosition } from '../../notation/position';
import { type FoundBoard, type Reading, readPositions } from '../../notation/readPositions';
import { formatSize } from '../../notation/size';
import type { App } from '../app';
import { newGame } from './play';
import { LOAD_TITLE, askForSource } from './positionSource';
import { selectedText } from './prompts';

/** A longer list would make the pick slow to open. */
const MOST_OFFERED = 5000;

export async function loadPosition(app: App, argument?: unknown): Promise<void> {
  if (argument !== undefined) return newGame(app, { position: argument });
  const source = selectedText() ?? (await askForSource());
  if (!source) return;
  const readings = readPositions(source.text, source.firstLine);
  const reading = readings.length > 1 ? await pickReading(readings) : readings[0];
  if (!reading) return;
  if (!('board' in reading)) throw new IllegalArgumentError(reading.message);

  const options = optionsFor(reading);
  const isAlreadyShown = readings.length > 1 && options.length === 1;
  const placeHolder = 'This is how the text reads. Press Enter to play it.';
  const option = isAlreadyShown
    ? options[0]
    : await window.showQuickPick(options, { title: LOAD_TITLE, placeHolder });
  if (!option) return;
  await app.loadOwnGame();
  app.startGame(option.setup, { beside: source.editor?.viewColumn });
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

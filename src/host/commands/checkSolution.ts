import { window } from 'vscode';
import { type Size, isSameSize } from '../../engine/board';
import { parseText } from '../../game/arguments';
import type { Setup } from '../../game/game';
import { type Check, checkSolution as judge, describeVerdict } from '../../notation/checkSolution';
import { readFirstPosition } from '../../notation/readPositions';
import type { App } from '../app';
import { tell } from '../notify';
import { ReplayScreen } from '../screens/replayScreen';
import { waitForProof } from '../solver/client';
import { requireGame } from './play';
import { objectionFrom, selectedText } from './prompts';

const STEP_MS = 400;

export async function checkSolution(app: App, argument?: unknown): Promise<Check | undefined> {
  const game = requireGame(app);
  const { start, goal } = game.setup;
  const text =
    argument === undefined ? await askForSolution(game.setup) : parseText(argument, 'The solution');
  if (text === undefined) return undefined;

  const verdict = judge(start, goal, text);
  await waitForProof(app.play.proveShortest());
  const shortest = app.session.game === game ? app.play.shortest : undefined;
  const check = shortest === undefined ? verdict.check : { ...verdict.check, shortest };
  if (argument === undefined) {
    const sentence = describeVerdict({ ...verdict, check });
    const { tiles } = verdict;
    const line = { start, goal, tiles, times: tiles.map((_, index) => index * STEP_MS) };
    const replay = new ReplayScreen(app, { title: 'Check Solution', line, verdict: sentence });
    const beside = window.activeTextEditor?.viewColumn;
    tell(sentence, { title: 'Step Through', run: () => app.show(replay, { beside }) });
  }
  return check;
}

async function askForSolution({ start, goal }: Setup): Promise<string | undefined> {
  const validateInput = objectionFrom((typed) => judge(start, goal, typed));
  const selected = selectedSolution(start);
  const objection = selected && validateInput(selected);
  if (selected && !objection) return selected;
  return window.showInputBox({
    title: 'Fifteen: Check Solution',
    prompt: objection
      ? `The selection is not a solution: ${objection}`
      : "Moves from this game's start: tile numbers, or directions of the tiles or of the blank",
    placeHolder: '4 3 2 1, or R3ULD, or left, left, down',
    ignoreFocusOut: true,
    validateInput,
  });
}

/** The position may still be selected from loading it, and would read as tile numbers. */
function selectedSolution(size: Size): string | undefined {
  const source = selectedText();
  if (!source) return undefined;
  const isNoBoard = objectionFrom(readFirstPosition)(source.text);
  if (!isNoBoard && isSameSize(readFirstPosition(source.text).board, size)) return undefined;
  // The empty lines make a refusal name the editor's line.
  return '\n'.repeat((source.firstLine ?? 1) - 1) + source.text;
}

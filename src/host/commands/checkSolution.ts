import { window } from 'vscode';
import { parseText } from '../../game/arguments';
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
  const game = await requireGame(app);
  const { start, goal } = game.setup;
  const text =
    argument === undefined
      ? await askForSolution(objectionFrom((typed) => judge(start, goal, typed)))
      : parseText(argument, 'The solution');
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

/** A selected solution is taken as it is. A selected position, which reads as tile numbers, is not. */
async function askForSolution(
  validateInput: (text: string) => string | undefined,
): Promise<string | undefined> {
  const selected = selectedText()?.text;
  if (
    selected !== undefined &&
    !validateInput(selected) &&
    objectionFrom(readFirstPosition)(selected)
  ) {
    return selected;
  }
  return window.showInputBox({
    title: 'Fifteen: Check Solution',
    prompt:
      "Moves from this game's start: tile numbers, or directions of the tiles or of the blank",
    placeHolder: '4 3 2 1, or R3ULD, or left, left, down',
    ignoreFocusOut: true,
    validateInput,
  });
}

import { window } from 'vscode';
import { type Size, isSameSize } from '../../engine/board';
import { parseText } from '../../game/arguments';
import type { Setup } from '../../game/game';
import { type Check, checkSolution as judge, describeVerdict } from '../../notation/checkSolution';
import { readFirstPosition } from '../../notation/readPositions';
import { tell } from '../notify';
import { ReplayScreen } from '../screens/replayScreen';
import { type Commands, type Parts, requireGame } from './command';
import { objectionFrom, selectedText } from './prompts';

const STEP_MS = 400;

export function checkCommands(
  parts: Pick<Parts, 'session' | 'surfaces' | 'solver' | 'appraisal'>,
): Commands {
  const { session, surfaces, appraisal } = parts;

  async function checkSolution(argument: unknown): Promise<Check | undefined> {
    const game = requireGame(session);
    const { start, goal } = game.setup;
    const text =
      argument === undefined
        ? await askForSolution(game.setup)
        : parseText(argument, 'The solution');
    if (text === undefined) return undefined;

    const verdict = judge(start, goal, text);
    const shortest = session.game === game ? await appraisal.shortest() : undefined;
    const check = shortest === undefined ? verdict.check : { ...verdict.check, shortest };
    if (argument === undefined) {
      const sentence = describeVerdict({ ...verdict, check });
      const { tiles } = verdict;
      const line = { start, goal, tiles, times: tiles.map((_, index) => index * STEP_MS) };
      const content = { title: 'Check Solution', line, verdict: sentence };
      const beside = window.activeTextEditor?.viewColumn;
      const run = (): unknown =>
        surfaces.showSheet((outlet) => new ReplayScreen(outlet, parts, content), { beside });
      tell(sentence, { title: 'Step Through', run });
    }
    return check;
  }

  return { checkSolution: { run: checkSolution, hasOwnResult: true, lingers: 'always' } };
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

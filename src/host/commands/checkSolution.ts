import { env, window } from 'vscode';
import type { Board } from '../../engine/board';
import { parseText } from '../../engine/fields';
import type { Setup } from '../../game/game';
import { TIE_BREAK_MS, likeliest } from '../../library/check';
import { type Check, type Verdict, judge } from '../../library/judge';
import { later } from '../../session/commands';
import type { Answer } from '../../solver/answers';
import { CheckPresenter } from '../presenters/checkPresenter';
import { type Commands, type Parts, requireGame } from './command';
import { type Source, attempt, objectionFrom, readsAsBoard, selectedText } from './prompts';

/** A worker may have to start first. */
const WARM_UP_MS = 750;

export function checkCommands(
  parts: Pick<Parts, 'session' | 'surfaces' | 'solver' | 'shortest'>,
): Commands {
  const { session, surfaces, solver } = parts;

  async function checkSolution(argument: unknown): Promise<Check | undefined> {
    const game = requireGame(session);
    const { start, goal } = game.setup;
    const source =
      argument === undefined
        ? await askForAnswer(game.setup)
        : { text: parseText(argument, 'The solution') };
    if (!source) return undefined;

    const verdicts = judge(start, goal, source.text, source);
    const verdict = await likeliest(verdicts, async (board: Board) => {
      let best: Answer | undefined;
      const signal = AbortSignal.timeout(TIE_BREAK_MS + WARM_UP_MS);
      await solver.solve({ board, goal }, signal, (answer) => (best = answer));
      return best;
    });
    if (argument === undefined) {
      const rival = verdicts.find(({ check }) => check.notation !== verdict.check.notation);
      const content = { start, goal, verdict, rival };
      const beside = source.editor?.viewColumn;
      surfaces.showSheet((outlet) => new CheckPresenter(outlet, parts, content), { beside });
    }
    const hasLength = verdict.check.notation !== 'unsolvable';
    const shortest =
      hasLength && session.game === game ? await parts.shortest.provenLength() : undefined;
    return shortest === undefined ? verdict.check : { ...verdict.check, shortest };
  }

  return {
    checkSolution: {
      run: (argument) => later(checkSolution(argument)),
      takesArgument: true,
      hasOwnResult: true,
    },
  };
}

async function askForAnswer({ start, goal }: Setup): Promise<Source | undefined> {
  const selected = selectedText();
  const { result: verdict, objection } = attempt(
    () => selected && judge(start, goal, selected.text, selected)[0],
  );
  // The position may still be selected from loading it, perhaps with its goal.
  const isPosition = selected && makesNoMove(verdict) && readsAsBoard(selected.text);
  if (selected && !objection && !isPosition) return selected;

  const whole = wholeTexts();
  const typed = await window.showInputBox({
    title: 'Fifteen: Check Solution',
    prompt:
      objection && !isPosition
        ? `The selection is not a solution: ${objection}`
        : "Moves from this game's start: tile numbers, directions or boards. Leave it empty to check the clipboard",
    placeHolder: '4 3 2 1, or R3ULD, or left, left, down',
    ignoreFocusOut: true,
    validateInput: (text) => whole(text).then(objectionFrom((it) => judge(start, goal, it))),
  });
  return typed === undefined ? undefined : { text: await whole(typed) };
}

function makesNoMove(verdict: Verdict | undefined): boolean {
  if (!verdict) return true;
  return (
    verdict.check.notation === 'boards' && verdict.tiles.length === 0 && verdict.check.length < 3
  );
}

/** An input box joins pasted lines, so what was pasted is taken from the clipboard instead. */
function wholeTexts(): (typed: string) => Promise<string> {
  const squeezed = (text: string): string => text.replace(/\s+/g, '');
  let [earlier, clipboard] = ['', Promise.resolve('')];
  return async (typed) => {
    const mayBePasted = typed === '' || typed.length > earlier.length + 1;
    earlier = typed;
    if (mayBePasted) clipboard = Promise.resolve(env.clipboard.readText());
    const copied = await clipboard;
    return typed === '' || squeezed(copied) === squeezed(typed) ? copied : typed;
  };
}

import { env, window } from 'vscode';
import { counted } from '../../engine/words';
import { formatPosition } from '../../notation/position';
import { formatSlides } from '../../notation/slides';
import { tell } from '../notify';
import { type Commands, type Parts, requireGame } from './command';

const NOTICE_MS = 3000;

export function copyCommands({ session }: Pick<Parts, 'session'>): Commands {
  async function copyMoves(): Promise<void> {
    const { now, steps } = requireGame(session);
    if (now.moves === 0) return tell('There are no moves to copy yet.');
    await copy(formatSlides(steps), counted(now.moves, 'move'));
  }

  return {
    copyPosition: { run: () => copy(formatPosition(requireGame(session).board), 'the position') },
    copyMoves: { run: copyMoves },
  };
}

async function copy(text: string, subject: string): Promise<void> {
  await env.clipboard.writeText(text);
  window.setStatusBarMessage(`Fifteen: copied ${subject}`, NOTICE_MS);
}

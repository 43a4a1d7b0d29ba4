import { env, window } from 'vscode';
import { counted } from '../../engine/words';
import { formatPosition } from '../../notation/position';
import { formatSlides } from '../../notation/slides';
import type { App } from '../app';
import { tell } from '../notify';
import { requireGame } from './play';

const NOTICE_MS = 3000;

export async function copyPosition(app: App): Promise<void> {
  await copy(formatPosition(requireGame(app).board), 'the position');
}

export async function copyMoves(app: App): Promise<void> {
  const { history } = requireGame(app);
  if (history.moves === 0) return tell('There are no moves to copy yet.');
  await copy(formatSlides(history.done), counted(history.moves, 'move'));
}

async function copy(text: string, subject: string): Promise<void> {
  await env.clipboard.writeText(text);
  window.setStatusBarMessage(`Fifteen: copied ${subject}`, NOTICE_MS);
}

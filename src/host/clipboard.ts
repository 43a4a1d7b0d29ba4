import { env, window } from 'vscode';

const NOTICE_MS = 3000;

export async function copy(text: string, subject: string): Promise<void> {
  await env.clipboard.writeText(text);
  window.setStatusBarMessage(`Fifteen: copied ${subject}`, NOTICE_MS);
}

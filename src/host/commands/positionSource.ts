import { type QuickPickItem, env, window, workspace } from 'vscode';
import { printable } from '../../engine/errors';
import { readFirstPosition } from '../../notation/readPositions';
import { checkTextLength, decodeText } from '../../notation/text';
import { nameOf } from '../paths';
import { type Source, objectionFrom, readsAsBoard } from './prompts';

export const LOAD_TITLE = 'Fifteen: Load Position';
/** In characters. Reading a longer file would hold up the pick. */
const LONGEST_GLANCE = 50_000;

interface Choice extends QuickPickItem {
  read(): Promise<Source | undefined>;
}

export async function askForSource(): Promise<Source | undefined> {
  const editor = window.activeTextEditor;
  const choices: Choice[] = [
    {
      label: '$(clippy) From the clipboard',
      read: async () => ({ text: await env.clipboard.readText() }),
    },
    { label: '$(folder-opened) From a file…', read: fromFile },
    { label: '$(edit) Type a position…', read: fromTyping },
  ];
  if (editor) {
    const { document } = editor;
    const choice = {
      label: '$(file) From the active editor',
      description: printable(nameOf(document.uri)),
      read: () => Promise.resolve({ text: document.getText(), editor }),
    };
    if (holdsBoard(document.getText())) choices.unshift(choice);
    else choices.push(choice);
  }
  const placeHolder = 'Where is the position?';
  const options = { title: LOAD_TITLE, placeHolder, ignoreFocusOut: true };
  return (await window.showQuickPick(choices, options))?.read();
}

function holdsBoard(text: string): boolean {
  return text.length <= LONGEST_GLANCE && readsAsBoard(text);
}

async function fromFile(): Promise<Source | undefined> {
  const [uri] = (await window.showOpenDialog({ title: LOAD_TITLE, openLabel: 'Load' })) ?? [];
  if (!uri) return undefined;
  checkTextLength((await workspace.fs.stat(uri)).size);
  return { text: decodeText(await workspace.fs.readFile(uri)), uri };
}

async function fromTyping(): Promise<Source | undefined> {
  const text = await window.showInputBox({
    title: LOAD_TITLE,
    prompt: 'Rows with slashes, a flat list or an array literal; 0 is the blank',
    placeHolder: '1 2 3/4 5 6/7 0 8',
    ignoreFocusOut: true,
    validateInput: objectionFrom(readFirstPosition),
  });
  return text === undefined ? undefined : { text };
}

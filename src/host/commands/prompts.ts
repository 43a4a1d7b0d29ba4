import { type TextEditor, type Uri, window } from 'vscode';
import { messageOf } from '../../engine/errors';
import { readFirstPosition } from '../../notation/readPositions';

/** Returns the result of `read`, or the message of the error that it throws. */
export function attempt<T>(read: () => T): { result?: T; objection?: string } {
  try {
    return { result: read() };
  } catch (error) {
    return { objection: messageOf(error) };
  }
}

/** Turns a reader that throws into an input box's validation. */
export function objectionFrom(
  read: (text: string) => unknown,
): (text: string) => string | undefined {
  return (text) => attempt(() => read(text)).objection;
}

export function readsAsBoard(text: string): boolean {
  return attempt(() => readFirstPosition(text)).result !== undefined;
}

export interface Source {
  readonly text: string;
  /** The number of the text's first line in its editor. */
  readonly firstLine?: number;
  readonly editor?: TextEditor;
  /** A file that is not open yet. */
  readonly uri?: Uri;
}

/** What is selected in the active editor. A column selection gives its lines. */
export function selectedText(): Source | undefined {
  const editor = window.activeTextEditor;
  const ranges = editor?.selections.filter((range) => !range.isEmpty) ?? [];
  if (!editor || ranges.length === 0) return undefined;
  ranges.sort((a, b) => a.start.compareTo(b.start));
  const text = ranges.map((range) => editor.document.getText(range)).join('\n');
  return { text, firstLine: ranges[0].start.line + 1, editor };
}

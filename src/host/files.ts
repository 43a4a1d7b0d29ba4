import { FileSystemError, FileType, Uri, workspace } from 'vscode';
import { IllegalArgumentError, quote } from '../engine/errors';
import { CUT_SHORT, type Files } from '../storage/folder';

/** Goes through `workspace.fs`, since the directory need not be on a disk. */
export function filesIn(directory: Uri): Files {
  const { fs } = workspace;
  const uriOf = (name: string): Uri => Uri.joinPath(directory, name);
  return {
    async list() {
      const entries = await unlessMissing(fs.readDirectory(directory));
      return entries?.map(([name]) => name) ?? [];
    },
    async read(name) {
      const bytes = await unlessMissing(fs.readFile(uriOf(name)));
      return bytes && new TextDecoder().decode(bytes);
    },
    async write(name, text) {
      await fs.writeFile(uriOf(name), new TextEncoder().encode(text));
    },
    delete: (name) => unlessMissing(fs.delete(uriOf(name))),
  };
}

async function unlessMissing<T>(operation: Thenable<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    const codes = ['FileNotFound', 'FileNotADirectory'];
    if (error instanceof FileSystemError && codes.includes(error.code)) return undefined;
    throw error;
  }
}

/** Fails unless all of it is written, and until then leaves what was there. */
export async function writeWhole(target: Uri, content: string | Uint8Array): Promise<void> {
  const { fs } = workspace;
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const old = await unlessMissing(fs.stat(target));
  if (old && old.type & FileType.Directory) {
    throw new IllegalArgumentError(`${quote(target.fsPath)} is a folder.`);
  }
  // A browser's save dialog makes an empty file, and allows no other beside it.
  const draft = old?.size ? target.with({ path: `${target.path}.${crypto.randomUUID()}` }) : target;
  try {
    await fs.writeFile(draft, bytes);
    if ((await fs.stat(draft)).size !== bytes.length) throw new Error(CUT_SHORT);
    if (draft !== target) await fs.rename(draft, target, { overwrite: true });
  } catch (error) {
    await fs.delete(draft).then(undefined, () => undefined);
    throw error;
  }
}

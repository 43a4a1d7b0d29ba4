import { UIKind, Uri, env, workspace } from 'vscode';
import { acrossTabs } from '../storage/acrossTabs';
import type { Files } from '../storage/folder';
import { movedFrom } from '../storage/moving';
import { filesIn } from './files';

/** An uninstall deletes the extension's global storage, but leaves this folder beside it. */
const FOLDER = 'fifteen-puzzle';
/** The first release kept these inside the global storage. */
const MOVED = ['games', 'records', 'deleted'];

/** Gives each folder of games and records by its name. */
export function storageBeside(globalStorage: Uri): (name: string) => Files {
  const isUserData = globalStorage.scheme === 'vscode-userdata';
  const isInBrowser = isUserData && env.uiKind === UIKind.Web;
  // On desktop, `file` is served in the extension host. The other scheme goes through two processes.
  const oldRoot =
    isUserData && !isInBrowser ? globalStorage.with({ scheme: 'file' }) : globalStorage;
  const root = Uri.joinPath(oldRoot, '..', FOLDER);

  return (name) => {
    const [old, home] = [Uri.joinPath(oldRoot, name), Uri.joinPath(root, name)];
    const files = isInBrowser ? acrossTabs(filesIn(home)) : filesIn(home);
    if (!MOVED.includes(name)) return files;
    const moved = movedFrom(filesIn(old), files, async (from, to) =>
      workspace.fs.rename(Uri.joinPath(old, from), Uri.joinPath(home, to)),
    );
    // A folder that this window never needs must move too, but activation need not wait for it.
    setTimeout(() => void moved.list().catch(() => undefined));
    return moved;
  };
}

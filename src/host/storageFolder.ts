import { UIKind, Uri, env, workspace } from 'vscode';
import { acrossTabs } from '../storage/acrossTabs';
import type { Files } from '../storage/folder';
import { movedFrom } from '../storage/moving';
import { type ListOnDisk, filesIn } from './files';

/** An uninstall deletes the extension's global storage, but leaves this folder beside it. */
const FOLDER = 'fifteen-puzzle';
/** The first release kept these folders inside the global storage, so they are moved out of it. */
const MOVED = ['games', 'records', 'deleted'];

/** Returns a function that opens one of the store's folders by its name. */
export function storageBeside(
  globalStorage: Uri,
  listOnDisk?: ListOnDisk,
): (name: string) => Files {
  const isUserData = globalStorage.scheme === 'vscode-userdata';
  const isInBrowser = isUserData && env.uiKind === UIKind.Web;
  // On desktop, the extension host serves the scheme `file` itself. The same path under
  // `vscode-userdata` would send every call through the window and the main process.
  const oldRoot =
    isUserData && !isInBrowser ? globalStorage.with({ scheme: 'file' }) : globalStorage;
  const root = Uri.joinPath(oldRoot, '..', FOLDER);

  return (name) => {
    const [old, home] = [Uri.joinPath(oldRoot, name), Uri.joinPath(root, name)];
    const files = isInBrowser ? acrossTabs(filesIn(home)) : filesIn(home, listOnDisk);
    if (!MOVED.includes(name)) return files;
    const moved = movedFrom(filesIn(old, listOnDisk), files, async (from, to) =>
      workspace.fs.rename(Uri.joinPath(old, from), Uri.joinPath(home, to)),
    );
    // Listing a folder moves it. Do that even if this window never reads it, but after activation.
    setTimeout(() => void moved.list().catch(() => undefined));
    return moved;
  };
}

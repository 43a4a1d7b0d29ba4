import { type ExtensionContext, Uri, type Webview, commands, window, workspace } from 'vscode';
import { messageOf } from '../engine/errors';
import { randomFor } from '../engine/random';
import type { TimeSource } from '../game/game';
import { Appraisal } from '../session/appraisal';
import { Coach } from '../session/coach';
import { Onboarding } from '../session/onboarding';
import { Playback } from '../session/playback';
import { Session } from '../session/session';
import { SolverClient } from '../session/solverClient';
import type { Connect } from '../session/solverJobs';
import { SpeedSeries } from '../session/speedSeries';
import { Teacher } from '../session/teacher';
import { Store } from '../storage/store';
import { Bookmark } from './bookmark';
import { watchBuilds } from './buildNotice';
import { followRecords } from './commands/records';
import { registerCommands } from './commands/register';
import { mentionUnreadable, showError } from './notify';
import { storageIn } from './paths';
import { keepOwnGame } from './ownGame';
import { Pictures } from './pictures/pictures';
import { PlayPresenter } from './presenters/playPresenter';
import { offerSelectionCommands } from './selectionMenu';
import { Settings } from './settings';
import { boardTabs } from './surfaces/editorPanel';
import { reviveSurfaces } from './surfaces/revival';
import { SIDE_VIEW_ID } from './surfaces/sideView';
import { Surfaces } from './surfaces/surfaces';

const time: TimeSource = {
  monotonic: () => performance.now(),
  date: () => new Date().toISOString(),
};

/** Makes the parts, and wires them to each other and to VS Code. */
export function start(context: ExtensionContext, connectSolver: Connect): void {
  const { extensionUri, globalState: memory, workspaceState } = context;
  const settings = new Settings();
  const bookmark = new Bookmark(workspaceState, boardTabs().length > 0);
  const pictures = new Pictures(context);
  const store = openStore(context);
  const solver = new SolverClient(connectSolver);
  const session = new Session({
    store,
    time,
    usualSize: () => settings.size(),
    bookmarked: () => bookmark.gameId,
    onFailure: showError,
  });
  const playback = new Playback(session);
  const coach = new Coach(session, playback, solver, showError);
  const appraisal = new Appraisal(session, solver, store, showError);
  const teacher = new Teacher(session, randomFor(undefined));
  const onboarding = new Onboarding(session, store, memory);
  // The first look at a setting takes VS Code 10 ms, so it waits for the first game.
  const firstChange = session.changes.listen(() => {
    firstChange.dispose();
    speed.setOn(settings.speedMode);
  });
  const speed = new SpeedSeries(session, { store, time, memory, onFailure: showError });
  const helpers = { playback, coach, appraisal, teacher, onboarding, speed };
  const parts = { settings, pictures, store, solver, session, ...helpers };
  const surfaces: Surfaces = new Surfaces(session.presence, {
    extensionUri,
    makeBoard: (outlet) =>
      new PlayPresenter(outlet, { ...parts, showSheet: (make) => surfaces.showSheet(make) }),
    roots: pictures.roots,
    onPictureFailed: (url) => pictures.passOverDamaged(url),
    news: (webview) => [
      { type: 'picture', url: urlOf(pictures.current(), webview) },
      { type: 'settings', settings: settings.forPage() },
      { type: 'bookmark', key: bookmark.key ?? '' },
    ],
  });

  context.subscriptions.push(
    ...registerCommands({ ...parts, surfaces }),
    keepOwnGame(session, surfaces, bookmark),
    window.registerWebviewViewProvider(SIDE_VIEW_ID, surfaces.side),
    ...followRecords(parts),
    watchBuilds({ ...parts, surfaces }),
    reviveSurfaces(surfaces, workspaceState),
    offerSelectionCommands(session),
    surfaces.keyboard.watchWorkbench(),
    session.changes.listen(() => solver.keepWarm(session.mayRun.worker)),
    workspace.onDidChangeConfiguration((change) => {
      if (!change.affectsConfiguration('fifteen')) return;
      settings.size(); // Says now, not at the next deal, that a size is invalid.
      speed.setOn(settings.speedMode);
      surfaces.postNews('settings');
    }),
    commands.registerCommand('_fifteen.openSettings', () =>
      commands.executeCommand('workbench.action.openSettings', `@ext:${context.extension.id}`),
    ),
    pictures.changes.listen(() => surfaces.postNews('picture')),
    pictures,
    solver,
  );
}

function urlOf(file: Uri | undefined, webview: Webview): string | undefined {
  return file && webview.asWebviewUri(file).toString();
}

function openStore({ globalStorageUri, globalState }: ExtensionContext): Store {
  return new Store({
    directory: (name) => storageIn(Uri.joinPath(globalStorageUri, name)),
    windowId: crypto.randomUUID().slice(-12),
    time,
    onUnreadable: mentionUnreadable(globalState),
    onWriteFailure: (error) =>
      showError(new Error(`Fifteen cannot save, and will keep trying. ${messageOf(error)}`)),
  });
}

import { commands } from 'vscode';
import { parseSetup } from '../../game/arguments';
import { type Commands, type Parts, gameInSight } from './command';

export function playCommands(parts: Pick<Parts, 'session' | 'surfaces' | 'settings'>): Commands {
  const { session, surfaces, settings } = parts;
  const withGame = (show: () => unknown) => (): unknown => {
    if (!session.game) session.start(parseSetup({}, settings.size()));
    return show();
  };
  return {
    getState: { run: () => undefined },
    resumeGame: { run: withGame(() => surfaces.showBoard()), showsBoardAtOnce: true },
    showInSideBar: { run: withGame(() => surfaces.side.reveal()) },
    toggleSpeedMode: { run: () => settings.update('speedMode', !settings.speedMode) },
    openSettings: {
      run: () => commands.executeCommand('workbench.action.openSettings', '@ext:fifteen.fifteen'),
    },
    undo: { run: () => gameInSight(parts) && session.undo() },
    redo: { run: () => gameInSight(parts) && session.play({ kind: 'redo' }) },
    restart: { run: () => gameInSight(parts) && session.restart() },
    // Programs go by the State's `paused`, which a waiting clock sets too.
    togglePause: {
      run: () => session.play({ kind: gameInSight(parts).paused ? 'resume' : 'pause' }),
    },
  };
}

import { type Commands, type Parts, gameInSight } from './command';

export function playCommands(parts: Pick<Parts, 'session' | 'surfaces' | 'settings'>): Commands {
  const { session, surfaces, settings } = parts;
  return {
    getState: { run: () => undefined },
    resumeGame: { run: () => session.ensureGame() && surfaces.showBoard(), showsBoardAtOnce: true },
    showInSideBar: {
      run: () => session.ensureGame() && surfaces.side.reveal(),
      refusesArgument: true,
    },
    toggleSpeedMode: {
      run: () => settings.update('speedMode', !settings.speedMode),
      refusesArgument: true,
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

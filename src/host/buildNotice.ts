import { Disposable, type Task, type Terminal, commands, tasks, window } from 'vscode';
import { describeEnd, isWorthTelling } from '../session/buildEnd';
import type { Session } from '../session/session';
import type { Settings } from './settings';
import type { Surfaces } from './surfaces/surfaces';

interface Parts {
  readonly session: Session;
  readonly surfaces: Surfaces;
  readonly settings: Settings;
}

/** Tells a player who is waiting for a task or a terminal command that it has ended. */
export function watchBuilds({ session, surfaces, settings }: Parts): Disposable {
  const startedAt = new WeakMap<object, number>();
  /** A task's terminal reports its command too, and that must not be told twice. */
  const taskTerminals = new WeakSet<Terminal>();
  let lastTerminal: Terminal | undefined;

  function tellEnd(execution: object, name: string, exitCode?: number, terminal?: Terminal): void {
    const { front } = surfaces;
    if (!front || !settings.buildNotice) return;
    if (!isWorthTelling(startedAt.get(execution), performance.now())) return;
    lastTerminal = terminal;
    front.post(front.presenter, { type: 'notice', ...describeEnd(name, exitCode) });
  }

  const noteStart = ({ execution }: { execution: object }): unknown =>
    startedAt.set(execution, performance.now());
  return Disposable.from(
    tasks.onDidStartTask(noteStart),
    window.onDidStartTerminalShellExecution(noteStart),
    tasks.onDidEndTaskProcess(({ execution, exitCode }) => {
      const terminal = terminalOf(execution.task);
      if (terminal) taskTerminals.add(terminal);
      tellEnd(execution, execution.task.name, exitCode, terminal);
    }),
    window.onDidEndTerminalShellExecution(({ execution, exitCode, terminal }) => {
      const runsTask = tasks.taskExecutions.some(({ task }) => terminalOf(task) === terminal);
      if (runsTask || taskTerminals.has(terminal)) return;
      tellEnd(execution, execution.commandLine.value, exitCode, terminal);
    }),
    commands.registerCommand('_fifteen.backToCode', async () => {
      await session.inTurn(() => session.play({ kind: 'pause' }));
      if (lastTerminal && window.terminals.includes(lastTerminal)) lastTerminal.show();
      else await commands.executeCommand('workbench.action.terminal.focus');
    }),
  );
}

/** VS Code names it after the task, as "build" or "npm: build (folder)". */
function terminalOf({ name }: Task): Terminal | undefined {
  return window.terminals.findLast((terminal) => ` ${terminal.name} `.includes(` ${name} `));
}

import { type ExtensionContext, commands, window, workspace } from 'vscode';
import type { PanelMessage } from '../protocol';
import { App } from './app';
import { isCommandName, registerCommands, runCommand } from './commands/register';
import { inTurn } from './commands/turns';
import { reportingErrors } from './notify';
import { type Presence, VIEW_TYPE } from './panel';
import type { Connect } from './solver/jobs';

let running: App | undefined;

/** Wires the app to VS Code's events. It reads no file and starts nothing. */
export function start(context: ExtensionContext, connectSolver: Connect): void {
  const app = (running = new App(context, connectSolver));
  const firstGame = app.session.onDidChange(() => {
    firstGame.dispose();
    void commands.executeCommand('setContext', 'fifteen.hasGame', true);
  });
  context.subscriptions.push(
    ...registerCommands(app),
    window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: (panel, state: unknown) =>
        app.restorePanel(panel, typeof state === 'string' ? state : undefined),
    }),
    app.session.onDidChange((game) => {
      app.play.follow(game);
      app.keepInStep();
    }),
    app.panel.onMessage((message) => reportingErrors(() => receive(app, message))),
    app.panel.onDidChangePresence((presence) => followPresence(app, presence)),
    window.onDidChangeWindowState(({ focused }) => focused || app.session.stopClock()),
    workspace.onDidChangeConfiguration((change) => {
      if (!change.affectsConfiguration('fifteen')) return;
      app.settings.size(); // Says now, not at the next deal, that a size is invalid.
      postSettings(app);
    }),
  );
}

export function deactivate(): Promise<void> | undefined {
  return running?.close();
}

async function receive(app: App, message: PanelMessage): Promise<void> {
  if (message.type === 'ready') {
    await inTurn(() => app.play.forgetPage());
    postSettings(app);
    await app.screen.present();
  } else if (message.type === 'input') {
    // Input is acknowledged even if another screen has opened while it was on its way.
    await inTurn(() => app.play.receive(message));
  } else if (message.type === 'action' && isCommandName(message.action)) {
    // The walkthrough hears only of the commands that come through the workbench.
    void commands.executeCommand('setContext', `fifteen.used.${message.action}`, true);
    await runCommand(app, message.action);
  } else {
    await app.screen.receive(message);
  }
}

function followPresence(app: App, presence: Presence): void {
  if (presence === 'closed') {
    app.switchTo(app.play);
    app.play.leave();
  }
  if (presence === 'hidden') app.play.rest();
  if (presence === 'inactive') app.session.stopClock();
  app.keepInStep();
}

function postSettings(app: App): void {
  app.panel.post({ type: 'settings', settings: app.settings.forPanel() });
}

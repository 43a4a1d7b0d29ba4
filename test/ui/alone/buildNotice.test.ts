import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { PRACTICE } from '../../examples';
import { createTemporaryFolder, until } from '../../support';
import { usePlayer } from '../player';

// The first suite of this folder, since it needs a window in which Fifteen has not been used.
describe('word of the build', () => {
  const used = usePlayer();

  it('tells once of a long task, and of a command begun earlier, as text, and leads back to it', async () => {
    const { player } = used;
    const { window } = player;
    const notice = player.panel.locator('.notice');
    const gate = path.join(createTemporaryFolder(), 'go');
    await window.evaluate(async (vscode, file) => {
      const terminal = vscode.window.createTerminal('shell', 'bash');
      terminal.show();
      await new Promise((resolve) => vscode.window.onDidChangeTerminalShellIntegration(resolve));
      terminal.shellIntegration!.executeCommand(`until [ -e ${file} ]; do sleep 0.1; done`);
      await new Promise((resolve) => vscode.window.onDidStartTerminalShellExecution(resolve));
    }, gate);
    assert.equal(
      await window.evaluate(
        (vscode) => vscode.extensions.getExtension('fifteen.fifteen')!.isActive,
      ),
      false,
    );
    await player.start(PRACTICE);
    await player.press('ArrowUp');
    const told = await notice.evaluateHandle(() => {
      const texts: string[] = [];
      addEventListener('message', ({ data }) => data.type === 'notice' && texts.push(data.text));
      return texts;
    });
    const box = await player.board.boundingBox();
    await window.evaluate(async (vscode) => {
      for (const [name, command] of [
        ['quick', 'true'],
        ['<b>slow</b>', 'sleep 5; exit 3'],
      ]) {
        const task = new vscode.Task(
          { type: 'shell', name },
          vscode.TaskScope.Workspace,
          name,
          'test',
          new vscode.ShellExecution(command),
        );
        task.presentationOptions = {
          reveal: vscode.TaskRevealKind.Never,
          panel: vscode.TaskPanelKind.Dedicated,
        };
        await vscode.tasks.executeTask(task);
      }
    });

    await player.reads(/Failed \(exit code 3\): <b>slow<\/b>/, notice);
    await player.reads(/Failed/, player.panel.getByRole('log'));
    await player.hasKeyboard();
    assert.deepEqual(await player.board.boundingBox(), box);
    writeFileSync(gate, '');
    await player.reads(/Succeeded: until/, notice);
    assert.equal((await told.jsonValue()).length, 2);

    await player.button('Back to Code').click();
    await window.page.locator('.terminal.xterm.focus').waitFor();
    await player.reads(/Paused/);
    await until(
      async () =>
        (await window.evaluate((vscode) => vscode.window.activeTerminal?.name)) === 'shell',
    );
    assert.equal(await notice.isVisible(), false);
    await window.execute('workbench.action.closePanel');
  });
});

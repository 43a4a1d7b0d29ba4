import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, until } from '../support/waiting';
import { assertState, boardTabs, closeEditors, fifteen, play, positionOf } from './commands';
import { WORKED_EXAMPLE } from '../examples';

const assertOnePanelShown = () =>
  eventually(() =>
    assert.deepEqual(
      boardTabs().map((tab) => tab.isActive),
      [true],
    ),
  );

async function coverPanel(): Promise<void> {
  await assertOnePanelShown();
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument());
  await until(() => !boardTabs()[0].isActive);
}

describe('The panel', () => {
  beforeEach(async () => {
    await closeEditors();
    await until(() => boardTabs().length === 0);
  });
  after(closeEditors);

  it('is opened once, however many games start at once', async () => {
    await Promise.all([fifteen('newGame'), fifteen('newGame'), fifteen('resumeGame')]);
    await assertOnePanelShown();
  });

  it('is brought back to the front for a new game', async () => {
    await fifteen('newGame');
    await coverPanel();
    await fifteen('newGame');
    await assertOnePanelShown();
  });

  it('is reused for the records', async () => {
    const position = positionOf(await play(WORKED_EXAMPLE, [6]));
    assertState(await fifteen('showRecords'), { position, moves: 1 });
    await assertOnePanelShown();
  });

  it('stops the clock when another editor covers it', async () => {
    await play(WORKED_EXAMPLE, [6]);
    await coverPanel();
    await until(async () => (await fifteen('getState')).paused);
  });

  it('can be closed, and Resume Game shows the same game with its clock waiting', async () => {
    const position = positionOf(await play(WORKED_EXAMPLE, [6, 15]));
    await assertOnePanelShown();
    await closeEditors();
    await until(async () => (await fifteen('getState')).paused);
    assertState(await fifteen('resumeGame'), { position, moves: 2, paused: true });
    await assertOnePanelShown();
    assertState(await fifteen('moveTile', 5), { moves: 3, paused: false });
  });

  const fromMenus = {
    'a Uri': vscode.Uri.parse('webview-panel:webview-panel/webview-1'),
    'a webview context': { webview: 'fifteen.board' },
  };
  for (const [name, argument] of Object.entries(fromMenus)) {
    it(`passes ${name} from its menus, which counts as no argument`, async () => {
      await play(WORKED_EXAMPLE, [6, 15]);
      assertState(await fifteen('undo', argument), { moves: 1 });
      assertState(await fifteen('redo', argument), { moves: 2 });
      assertState(await fifteen('togglePause', argument), { paused: true });
      assertState(await fifteen('restart', argument), { position: WORKED_EXAMPLE });
      assert.notEqual(positionOf(await fifteen('newGame', argument)), WORKED_EXAMPLE);
    });
  }
});

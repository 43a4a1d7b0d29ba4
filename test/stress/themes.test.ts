import assert from 'node:assert/strict';
import { PRACTICE } from '../examples';
import { usePlayer } from '../ui/player';
import { AA, worstContrast } from '../ui/sight';

describe('the look', () => {
  // A scan would otherwise see colours on their way.
  const used = usePlayer({ settings: { 'workbench.reduceMotion': 'on' } });

  it('keeps its words at AA contrast in every bundled theme, wherever the view lies', async () => {
    const { player } = used;
    await player.start(PRACTICE);
    const ids: string[] = await player.window.evaluate((vscode) =>
      vscode.extensions.all
        .flatMap(({ packageJSON }) => packageJSON.contributes?.themes ?? [])
        .map(({ id }) => id),
    );
    assert.ok(ids.includes('Solarized Light'));
    for (const id of ids) {
      await player.setTheme(new RegExp(`^${id.replace('+', '\\+')}$`));
      const pairs = await player.board.evaluate(() =>
        ['.counters dt', '.counters dd'].flatMap((selector) => {
          const style = getComputedStyle(document.querySelector(selector)!);
          return ['editor', 'sideBar', 'panel']
            .map((area) => [style.color, style.getPropertyValue(`--vscode-${area}-background`)])
            .filter(([, background]) => background);
        }),
      );
      const worst = await worstContrast(player.board, pairs);
      assert.ok(pairs.length > 0 && worst >= AA, `${id}: ${worst}`);
    }
  });
});

import assert from 'node:assert/strict';
import { methodTiles } from '../../scripts/pastGames';
import { solve } from '../../src/index';
import { type VsCode, startVsCode, until } from '../support';
import { Player, rowsOf } from '../ui/player';
import { savedGames } from '../ui/saves';

describe('a challenge between two profiles', () => {
  const started: VsCode[] = [];
  after(() => Promise.all(started.map((vsCode) => vsCode.stop())));

  async function newProfile() {
    const vsCode = await startVsCode({});
    started.push(vsCode);
    return { vsCode, player: await Player.open(vsCode) };
  }

  async function copyResult(player: Player) {
    await player.button('Copy Result').click();
    await player.isTold(/run “Fifteen: Open a Shared Result”/);
    return player.window.evaluate((vscode) => vscode.env.clipboard.readText());
  }

  it('is copied by one, and opened, reloaded, won and answered by the other', async () => {
    const { player: first } = await newProfile();
    await first.window.palette('Fifteen: New Game');
    await first.button('Start with a 3×3').click();
    const start = await until(async () => {
      const state = await first.state();
      return state.width === 3 && state;
    });
    await first.sees(rowsOf(start), 0);
    const [opening, ...rest] = methodTiles(start, 'blank-last');
    // Two wasted moves make sure that there is something to beat.
    await first.click(opening, opening, opening, ...rest);
    const moves = rest.length + 3;
    const line = await copyResult(first);
    assert.match(line, new RegExp(`^Fifteen 3×3 · ${moves} moves .* · board ${rowsOf(start)}$`));

    const { player: second, vsCode } = await newProfile();
    const chat = `Sam 10:42\nhave a go: ${line} 2 minutes, tops`;
    await second.window.evaluate((vscode, text) => vscode.env.clipboard.writeText(text), chat);
    await second.window.palette('Fifteen: Open a Shared Result (Challenge)…');
    await second.pick('From the clipboard');
    const saysBeat = () =>
      second.reads(new RegExp(`^Beat ${moves}`), second.panel.locator('h2.heading'));
    await saysBeat();
    const answer = await solve(rowsOf(start));
    assert.ok(answer.solvable);
    await second.click(answer.tiles[0]);
    await until(() => savedGames(vsCode, 'games').at(-1)?.steps);
    await second.window.reload();
    await saysBeat();
    await second.click(...answer.tiles.slice(1));
    await second.agrees('1 2 3/4 5 6/7 8 0', answer.tiles.length);
    await second.reads(new RegExp(`You won by ${moves - answer.tiles.length} moves`));
    const reply = await copyResult(second);
    assert.match(reply, new RegExp(` · beats ${moves} · .* · board ${rowsOf(start)}$`));

    await first.openText(`> ${line}\n\nHa! ${reply}`);
    await first.window.execute('editor.action.selectAll');
    await first.window.palette('Fifteen: Load Position…');
    await first.pick(/beats/);
    await first.reads(
      new RegExp(`^Beat ${answer.tiles.length}`),
      first.panel.locator('h2.heading'),
    );
  });
});

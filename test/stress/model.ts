import assert from 'node:assert/strict';
import { randomBelow, seededRandom } from '../../src/engine/random';
import type { State } from '../../src/game/publicState';
import { type VsCode, eventually, until } from '../support';
import { type Player, rowsOf } from '../ui/player';
import { savedGames } from '../ui/saves';

/** A game as a list of snapshots. It shares no code with the product. */
class ModelGame {
  readonly snapshots;
  at = 0;
  covered = false;

  constructor(readonly start: Pick<State, 'width' | 'height' | 'tiles'>) {
    this.snapshots = [{ tiles: start.tiles, moves: 0 }];
  }

  get now() {
    return this.snapshots[this.at];
  }

  get position() {
    return rowsOf({ ...this.start, tiles: this.now.tiles });
  }

  get solved() {
    return this.now.tiles.every((tile, index, { length }) => tile === (index + 1) % length);
  }

  get begun() {
    return this.snapshots.length > 1;
  }

  /** Moves the tile and all between it and the blank, if they are `most` or fewer. */
  slide(tile: number, most: number) {
    const { width } = this.start;
    const tiles = [...this.now.tiles];
    const [from, blank] = [tiles.indexOf(tile), tiles.indexOf(0)];
    const inRow = Math.floor(from / width) === Math.floor(blank / width);
    const step = Math.sign(from - blank) * (inRow ? 1 : width);
    const count = (from - blank) / step;
    if (this.solved || !Number.isInteger(count) || count > most) return false;
    for (let cell = blank; cell !== from; cell += step) {
      [tiles[cell], tiles[cell + step]] = [tiles[cell + step], 0];
    }
    this.snapshots.splice(this.at + 1, Infinity, { tiles, moves: this.now.moves + count });
    return this.travel(1);
  }

  travel(steps: number) {
    if (this.solved || !this.snapshots[this.at + steps]) return false;
    this.at += steps;
    this.covered = false;
    return true;
  }
}

/** Does random things in a real window, and checks panel, host and save against the model. */
export async function playAgainstModel(
  vsCode: VsCode,
  player: Player,
  seed: string,
  steps: number,
) {
  const random = seededRandom(seed);
  const oneOf = <T>(items: readonly T[]) => items[randomBelow(random, items.length)];
  // A win first, so that no earlier game is left for Undo to bring back.
  await player.start('1 2/0 3');
  await player.run('moveTile', 3);
  let game = new ModelGame(await player.start({ size: '3x3', seed }));
  let replaced: ModelGame[] = [];
  let shown = true;
  let slideRows = false;

  const begin = (next: ModelGame) => {
    replaced = game.solved ? [] : [...(game.begun ? [] : replaced), game];
    game = next;
  };
  const undo = () =>
    !game.begun && replaced.length > 0 ? (game = replaced.pop()!) : game.travel(-1);
  const anyTile = () => oneOf(game.now.tiles.filter(Boolean));
  /** These bring the panel into view. */
  const command = async <Result = State>(name: string, ...args: unknown[]) => {
    shown = true;
    return player.run<Result>(name, ...args);
  };
  /** In a pause, the first key or click only resumes. */
  const inPanel = async (act: () => Promise<unknown>, effect: () => unknown) => {
    if (!shown) return;
    await player.window.execute('workbench.action.focusActiveEditorGroup');
    await player.hasKeyboard();
    await act();
    if (!game.covered) return effect();
    game.covered = false;
    await until(async () => !(await player.state()).paused);
  };
  const moveTile = async () => {
    const tile = anyTile();
    const isLegal = game.slide(tile, 1);
    assert.equal(
      await player.run('moveTile', tile).then(
        () => true,
        () => false,
      ),
      isLegal,
    );
  };
  const click = (tile = anyTile()) =>
    inPanel(
      () => player.click(tile),
      () => game.slide(tile, slideRows ? Infinity : 1),
    );

  const actions: Record<string, () => Promise<unknown>> = {
    moveTile,
    click,
    undoKey: () => inPanel(() => player.press('ControlOrMeta+z'), undo),
    undo: () => command('undo').then(undo),
    redo: () => command('redo').then(() => game.travel(1)),
    restart: () => command('restart').then(() => game.begun && begin(new ModelGame(game.start))),
    newGame: async () =>
      begin(
        new ModelGame(
          await command('newGame', { size: oneOf(['2x2', '3x2', '4x4']), seed: String(random()) }),
        ),
      ),
    loadPosition: async () =>
      begin(new ModelGame(await command('loadPosition', '1 2 3\n4 _ 6\n7 5 8'))),
    badArgument: () => assert.rejects(player.run('newGame', { size: '1x9' })),
    resumeGame: () => command('resumeGame'),
    async togglePause() {
      const { paused } = await command('resumeGame');
      await command('togglePause');
      game.covered = game.begun && !game.solved && !paused;
    },
    async followHint() {
      const hint = await command<{ tile: number }>('hint');
      await player.window.execute('notifications.clearAll');
      assert.equal(hint === undefined, game.solved);
      if (!hint) return;
      assert.ok(game.slide(hint.tile, 1));
      await player.run('moveTile', hint.tile);
    },
    async lookElsewhere() {
      await command(oneOf(['review', 'showRecords']));
      await player.button('Back').click();
      await player.tile(1).waitFor({ state: 'attached' });
    },
    async askWithoutChanging() {
      await player.run('copyPosition');
      assert.equal(
        await player.window.evaluate((vscode) => vscode.env.clipboard.readText()),
        game.position,
      );
      await player.run('checkSolution', 'RULD');
    },
    async hideOrClose() {
      await (oneOf([true, false])
        ? player.openText()
        : player.window.execute('workbench.action.closeAllEditors'));
      await player.window.page.locator('iframe.webview:visible').waitFor({ state: 'detached' });
      shown = false;
    },
    async changeSettings() {
      const change = (key: string, value: unknown) =>
        shown ? player.configure(key, value) : player.set(`fifteen.${key}`, value);
      await change('slideRows', (slideRows = !slideRows));
      await change('colors', slideRows ? 'fringe' : 'rows');
    },
    async checkSave() {
      const folder = game.solved ? 'records' : 'games';
      await eventually(() => {
        const { position, moves } = savedGames(vsCode, folder).at(-1)!;
        assert.deepEqual([position, moves], [game.position, game.now.moves]);
      });
    },
  };

  const names = [...Object.keys(actions), ...Array(5).fill(['moveTile', 'click']).flat()];
  const done: string[] = [];
  for (const name of [...Array.from({ length: steps }, () => oneOf(names)), 'checkSave']) {
    done.push(name);
    try {
      await actions[name]();
      await eventually(async () => {
        const state = await player.state();
        assert.deepEqual(
          [rowsOf(state), state.moves, state.solved],
          [game.position, game.now.moves, game.solved],
        );
        if (shown) {
          assert.equal(await player.window.panel.locator('.covered').count(), Number(game.covered));
        }
      });
      if (shown) await player.sees(game.position, game.now.moves);
    } catch (cause) {
      throw new Error(
        `Step ${done.length} of seed "${seed}", after ${done.slice(-8).join(', ')}: ${cause}`,
        { cause },
      );
    }
  }
}

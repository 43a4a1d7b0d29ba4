import assert from 'node:assert/strict';
import type { Frame, FrameLocator, Page } from 'playwright-core';
import type { State } from '../../src/game/publicState';
import { eventually, until } from './waiting';

export const ARROW_KEYS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

/**
 * A person who looks at Fifteen's page, in VS Code or outside it. Whatever it says of the board is
 * read from where the tiles are drawn.
 */
export abstract class BasePlayer {
  readonly board;
  readonly status;
  readonly moves;
  readonly time;

  constructor(
    readonly page: Page,
    readonly panel: Frame | FrameLocator,
  ) {
    this.board = panel.locator('.board');
    this.status = panel.locator('.status');
    this.moves = panel.locator('.counters .moves');
    this.time = panel.locator('.counters .time');
  }

  /** Runs `fifteen.<command>`, as a program does. */
  abstract run<Result = State>(command: string, ...args: unknown[]): Promise<Result>;

  abstract notifications(): Promise<string[]>;

  state() {
    return this.run('getState');
  }

  /** Starts a game, and waits until it is drawn and has the keyboard. */
  async start(argument: string | object = {}) {
    const state = await this.run(
      'newGame',
      typeof argument === 'string' ? { position: argument } : argument,
    );
    await this.sees(rowsOf(state), 0);
    await this.hasKeyboard();
    return state;
  }

  hasKeyboard() {
    return until(() =>
      this.board.evaluate((board) => document.hasFocus() && document.activeElement === board),
    );
  }

  /** Rows with slashes, or "moving" while a tile is between cells. */
  drawn() {
    return this.panel.locator('.cells').evaluate((cells) => {
      const frame = cells.getBoundingClientRect();
      const tiles = [...cells.querySelectorAll('.tile')];
      const side = tiles[0].getBoundingClientRect().width;
      const rows = Array.from({ length: Math.round(frame.height / side) }, () =>
        Array(Math.round(frame.width / side)).fill('0'),
      );
      for (const tile of tiles) {
        const box = tile.getBoundingClientRect();
        const [x, y] = [(box.left - frame.left) / side, (box.top - frame.top) / side];
        if (Math.abs(x - Math.round(x)) + Math.abs(y - Math.round(y)) > 0.05) return 'moving';
        rows[Math.round(y)][Math.round(x)] = tile.textContent;
      }
      return rows.map((row) => row.join(' ')).join('/');
    });
  }

  async sees(position: string, moves?: number) {
    await eventually(async () => {
      assert.equal(await this.drawn(), position);
      if (moves !== undefined) assert.equal(await this.moves.textContent(), String(moves));
    });
  }

  /** The panel and the host both show this. */
  async agrees(position: string, moves: number) {
    await eventually(async () => {
      const state = await this.state();
      assert.deepEqual([rowsOf(state), state.moves], [position, moves]);
    });
    await this.sees(position, moves);
  }

  async reads(text: RegExp, where = this.status) {
    return eventually(async () => {
      const shown = await where.innerText();
      assert.match(shown, text);
      return text.exec(shown) ?? [];
    });
  }

  /** The last thing that a screen reader was told. */
  hears(text: string | RegExp) {
    return eventually(async () => {
      const said = await this.panel.getByRole('log').locator('p').last().innerText();
      if (typeof text === 'string') assert.equal(said.trim(), text);
      else assert.match(said, text);
    });
  }

  isTold(text: RegExp) {
    // A toast fades, so a failure shows all that was ever seen.
    const seen = new Set<string>();
    return eventually(async () => {
      for (const message of await this.notifications()) seen.add(message);
      assert.match([...seen].join('\n'), text);
    });
  }

  tile(number: number) {
    return this.panel.locator(`button[data-tile="${number}"]`);
  }

  /**
   * Clicks each tile once it has arrived. Playwright's own wait is not enough: on a busy machine a
   * slide starts late, so the tile seems to stand still in the cell that is by then the gap.
   */
  async click(...tiles: number[]) {
    for (const tile of tiles) {
      await this.tile(tile).evaluate((button) =>
        Promise.allSettled(button.getAnimations().map(({ finished }) => finished)),
      );
      await this.tile(tile).click();
    }
  }

  button(name: string | RegExp) {
    return this.panel.getByRole('button', { name, exact: true });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  part(selector: string) {
    return this.panel.locator(selector);
  }

  /** The page arranges itself in the frame after its size has changed. */
  isArranged() {
    return this.part('html').evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  }
}

export function rowsOf({ width, height, tiles }: Pick<State, 'width' | 'height' | 'tiles'>) {
  return Array.from({ length: height }, (_, y) =>
    tiles.slice(y * width, (y + 1) * width).join(' '),
  ).join('/');
}

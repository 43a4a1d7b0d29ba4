import assert from 'node:assert/strict';
import fc from 'fast-check';
import { mock } from 'node:test';
import { DIRECTIONS } from '../../../src/engine/moves';
import type { Game } from '../../../src/game/game';
import { saveOf } from '../../../src/game/save';
import { Desk, useDesk } from './desk';

const POSITIONS = ['1 2/0 3', '0 1/3 2', '1 2 3/4 0 6/7 5 8'];
const ACTS = [
  'deal',
  'restart',
  'undo',
  'switch',
  'other window',
  'kill',
  'disk',
  'date',
  'wait',
] as const;
const anyAct = fc.tuple(fc.constantFrom(...ACTS, ...Array(12).fill('move')), fc.nat(11));

const stateOf = (game: Game) => {
  const { steps, redo, finishedAt } = saveOf(game);
  return `${steps}|${redo}${finishedAt ? ' won' : ''}`;
};

/** One person at two windows, and what that person has seen of each game. */
class Evening {
  readonly desk = new Desk();
  readonly windows = [this.desk.open(), this.desk.open()];
  /** For each game, its states since the last that has had time to be written, oldest first. */
  readonly seen = new Map<string, string[]>();

  get window() {
    return this.windows[0];
  }

  async act([name, choice]: [string, number]) {
    const { desk, window } = this;
    const { session } = window;
    await session.inTurn(async () => {
      if (session.game) this.assertNewest(session.game);
      if (name === 'deal' || !session.game) return void window.start(POSITIONS[choice % 3]);
      if (name === 'move') session.play({ kind: 'push', direction: DIRECTIONS[choice % 4] });
      if (name === 'restart') session.restart();
      const { epoch } = session;
      if (name === 'undo') await session.undo();
      const ids = [...this.seen.keys()];
      if (name === 'switch' && ids.length > 0) {
        assert.ok(await session.switchTo(ids[choice % ids.length]));
      }
      if (session.epoch !== epoch) this.assertNewest(session.game);
      this.note(session.game);
    });
    if (name === 'disk') desk.disk.isFull = desk.disk.hidesFailure = choice % 2 === 0;
    if (name === 'date') desk.disk.time.wallMs += (choice - 6) * 86_400_000;
    if (name === 'wait') await (desk.disk.isFull ? desk.wait(1000) : this.settle());
    if (name === 'kill') await this.kill();
    if (name === 'other window') {
      if (choice % 2) session.presence.leave();
      await this.settle();
      this.windows.reverse();
    }
  }

  async settle() {
    this.desk.disk.isFull = false;
    await this.desk.wait(1250);
    for (const states of this.seen.values()) states.splice(0, states.length - 1);
  }

  /** A kill may lose only what has not had time to be written. */
  async kill() {
    const next = (this.windows[0] = this.window.reload());
    for (const [id, states] of this.seen) {
      const stored = await next.store.find(id);
      const state = stored ? stateOf(stored.game) : '|';
      assert.ok(states.includes(state), `${state} is none of ${states}`);
      if (state === '|') this.seen.delete(id);
      else this.seen.set(id, [state]);
    }
  }

  assertNewest(game: Game) {
    assert.equal(stateOf(game), this.seen.get(game.id)?.at(-1) ?? '|');
  }

  private note(game: Game) {
    if (game.begun) this.seen.set(game.id, [...(this.seen.get(game.id) ?? ['|']), stateOf(game)]);
  }
}

describe('two windows over one store', () => {
  useDesk();

  it('lose no game and record each win once, through kills, short writes and changes of date', async () => {
    const totals = { wins: 0, unfinished: 0 };
    const property = fc.asyncProperty(
      fc.array(anyAct, { minLength: 30, maxLength: 70 }),
      async (acts) => {
        mock.timers.reset();
        mock.timers.enable({ apis: ['setTimeout', 'setInterval'] });
        const evening = new Evening();
        for (const act of acts) await evening.desk.finish(evening.act(act));
        await evening.settle();

        const { session, store } = evening.desk.open();
        const idsThatAre = (won: boolean) =>
          [...evening.seen]
            .filter(([, [state]]) => state.endsWith('won') === won)
            .map(([id]) => id);
        const listed = (await store.unfinishedSaves()).filter(({ steps, redo }) => steps || redo);
        assert.deepEqual(listed.map(({ id }) => id).sort(), idsThatAre(false).sort());
        const records = evening.desk.disk.names('records').map((name) => name.split(/[/.]/)[1]);
        assert.deepEqual(records.sort(), idsThatAre(true).sort());
        for (const id of evening.seen.keys()) {
          assert.ok(await session.switchTo(id));
          evening.assertNewest(session.game!);
        }
        totals.wins += records.length;
        totals.unfinished += listed.length;
      },
    );
    await fc.assert(property, { seed: 10, numRuns: 150 });
    assert.ok(totals.wins > 50 && totals.unfinished > 150, JSON.stringify(totals));
  });
});

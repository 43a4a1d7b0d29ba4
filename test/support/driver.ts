import { once } from 'node:events';
import { type Socket, connect } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { serialize } from 'node:v8';
import type { Page } from 'playwright-core';

interface Reply {
  id: number;
  result?: unknown;
  error?: { name: string; message: string };
}

/** The test's end of the line to driver/extension.js, in one extension host. */
export class Driver {
  /** Resolves when the extension host has ended. */
  readonly ended: Promise<void>;
  private readonly waiting = new Map<number, (reply: Omit<Reply, 'id'>) => void>();
  private nextId = 0;

  static async connect(page: Page, home: string): Promise<Driver> {
    const label = page.locator('.statusbar-item').getByText(/driver-\d+/);
    const name = (await label.innerText({ timeout: 60_000 })).trim();
    const socket = connect(path.join(home, name));
    await once(socket, 'connect');
    const driver = new Driver(socket, Number(name.replace('driver-', '')));
    await label.waitFor({ state: 'detached' });
    return driver;
  }

  private constructor(
    private readonly socket: Socket,
    readonly processId: number,
  ) {
    createInterface({ input: socket })
      .on('line', (line) => {
        const reply: Reply = JSON.parse(line);
        this.waiting.get(reply.id)?.(reply);
        this.waiting.delete(reply.id);
      })
      .on('error', () => socket.destroy());
    this.ended = new Promise((resolve) => socket.once('close', () => resolve()));
    void this.ended.then(() => {
      const error = { name: 'Error', message: 'The extension host ended before it answered.' };
      for (const settle of this.waiting.values()) settle({ error });
    });
  }

  get isRunning(): boolean {
    return !this.socket.destroyed;
  }

  /** Arguments are cloned, so NaN and undefined arrive as they are. The result comes as JSON. */
  call<Result>(source: string, args: unknown[]): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (!this.isRunning) throw new Error('The extension host has ended.');
      const id = this.nextId++;
      this.socket.write(`${serialize({ id, source, args }).toString('base64')}\n`);
      this.waiting.set(id, ({ result, error }) =>
        error ? reject(Object.assign(new Error(error.message), error)) : resolve(result as Result),
      );
    });
  }
}

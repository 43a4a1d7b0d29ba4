import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface SlowLink {
  readonly url: string;
  delayMs: number;
  /** Nothing gets through until this resolves. */
  gate?: Promise<unknown>;
  close(): void;
}

/**
 * A proxy that holds back what the server sends over WebSockets, keeping its order. Playwright's
 * `routeWebSocket` would lose the workbench's goodbye, and so leave extension hosts running.
 */
export async function openSlowLink(serverUrl: string): Promise<SlowLink> {
  const { hostname, port } = new URL(serverUrl);
  const proxy = createServer({ noDelay: true }, (browser) => {
    const server = connect({ host: hostname, port: Number(port), noDelay: true });
    let isWebSocket: boolean | undefined;
    let delivered: Promise<unknown> = Promise.resolve();
    const deliver = (action: () => void) => {
      const due = isWebSocket && Promise.all([link.gate, link.delayMs > 0 && sleep(link.delayMs)]);
      delivered = delivered.then(() => due).then(action);
    };
    server.on('data', (bytes) => {
      isWebSocket ??= bytes.toString('latin1').startsWith('HTTP/1.1 101');
      deliver(() => browser.write(bytes));
    });
    server.on('close', () => deliver(() => browser.end()));
    server.on('error', () => browser.destroy());
    browser.on('error', () => server.destroy()).pipe(server);
  });
  await once(proxy.unref().listen(0, hostname), 'listening');
  const link: SlowLink = {
    url: `http://${hostname}:${(proxy.address() as AddressInfo).port}`,
    delayMs: 0,
    close: () => proxy.close(),
  };
  return link;
}

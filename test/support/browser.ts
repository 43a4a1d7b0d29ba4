import { type Browser, chromium } from 'playwright-core';
import { getChromium } from '../../scripts/tools/get-chromium';

/** A headless Chromium that can reach nothing but this machine. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: getChromium(),
    args: [
      '--disable-background-networking',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Frame, Page } from 'playwright-core';
import { cache } from '../../../scripts/tools/programs';
import type { State } from '../../../src/game/publicState';
import type { HostMessage } from '../../../src/protocol/messages';
import { importBackup } from '../../../src/storage/transfer';
import { BasePlayer } from '../../support/player';
import { until } from '../../support/waiting';
import { readSaves } from '../../ui/saves';
import { assertAccessible } from '../../ui/sight';
import { Host } from './host';
import type { Line } from './line';
import type { Site } from './site';
import { THEMES, type Theme, variablesOf } from './themes';

/** The sizes of the page in a window of 1280×800. */
const PANES = { editor: { width: 1232, height: 708 }, sideBar: { width: 300, height: 708 } };

export interface PageOptions {
  theme?: Theme;
  /** In the side bar the page is 300 px wide. */
  place?: keyof typeof PANES;
  /** Without `fifteen.`. */
  settings?: Record<string, unknown>;
  /** Lets tiles slide and colours fade. A scan would see them on their way, so it is off at first. */
  motion?: boolean;
}

/** A person with an empty profile, at Fifteen's page in plain Chromium. A command opens it. */
export class PagePlayer extends BasePlayer {
  declare readonly panel: Frame;
  /** What the page has thrown, or logged as an error. */
  private readonly faults: string[] = [];

  /** Loads the page into a new frame of the browser tab that the tests share. */
  static async open(page: Page, line: Line, site: Site, options: PageOptions) {
    await page.setViewportSize(PANES[options.place ?? 'editor']);
    await page.evaluate(async () => {
      const frame = Object.assign(document.createElement('iframe'), { src: '/page.html' });
      await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
      frames[0].focus();
    });
    const host = new Host(line, site.built);
    Object.assign(host.workbench.settings, options.settings);
    const player = new PagePlayer(page, line, host, site, { ...options });
    await player.setTheme(options.theme ?? 'dark');
    return player;
  }

  private constructor(
    page: Page,
    readonly line: Line,
    readonly host: Host,
    private readonly site: Site,
    private readonly options: PageOptions,
  ) {
    super(page, page.mainFrame().childFrames()[0]);
    page.on('pageerror', (error) => this.faults.push(String(error.stack)));
    page.on('console', (entry) => entry.type() === 'error' && this.faults.push(entry.text()));
  }

  async run<Result = State>(command: string, argument?: unknown) {
    return (await this.host.run(command, argument)) as Result;
  }

  async notifications() {
    return this.host.workbench.notifications;
  }

  /** The page fills the window here, so the mouse can be aimed by it, which is much quicker. */
  async click(...tiles: number[]) {
    for (const tile of tiles) {
      const [x, y] = await this.panel.evaluate(async (number) => {
        const button = document.querySelector(`button[data-tile="${number}"]`)!;
        await Promise.allSettled(button.getAnimations().map(({ finished }) => finished));
        const { left, top, width, height } = button.getBoundingClientRect();
        return [left + width / 2, top + height / 2];
      }, tile);
      await this.page.mouse.click(x, y);
    }
  }

  /** Moves tiles by command, which is quicker than by clicks. */
  async move(...tiles: number[]) {
    for (const tile of tiles) await this.run('moveTile', tile);
  }

  /** Runs Check Solution, and types `answer` into its box. */
  async check(answer: string) {
    this.host.answer = answer;
    await this.run('checkSolution');
  }

  /** Answers the list or the question that VS Code would be showing. */
  async pick(text: string) {
    const { choices, answer } = await until(() => this.host.workbench.question);
    const choice = choices.find(({ label, value }) => value !== undefined && label.includes(text));
    assert.ok(choice, `"${text}" is not among ${choices.map(({ label }) => label).join(', ')}.`);
    answer(choice.value);
  }

  /** Changes a `fifteen.*` setting, and waits for the page to have heard of it. */
  async configure(key: string, value: unknown) {
    this.host.configure(key, value);
    await this.line.delivered;
  }

  /** Sends the page a message that only VS Code's side of the host makes, such as a build notice. */
  async post(message: HostMessage) {
    this.line.postMessage(message);
    await this.line.delivered;
  }

  showPicture(file: string) {
    const url = `/${crypto.randomUUID()}`;
    this.site.files.set(url, readFileSync(file));
    return this.post({ type: 'picture', url });
  }

  importBackup(text: string) {
    return importBackup(this.host.services.store, text);
  }

  /** What is stored, oldest first. */
  saved(folder: 'games' | 'records') {
    const { disk } = this.host;
    return readSaves(disk.names(folder), (name) => disk.files.get(name)!);
  }

  async setTheme(theme: Theme) {
    const { place = 'editor', motion } = this.options;
    this.options.theme = theme;
    await this.panel.evaluate(
      ({ variables, classes, behind }) => {
        const root = document.documentElement;
        for (const [name, value] of variables) root.style.setProperty(name, value);
        document.body.className = classes;
        parent.document.body.style.background = root.style.getPropertyValue(behind);
      },
      {
        variables: Object.entries(variablesOf(theme)),
        classes: `${THEMES[theme].classes} ${motion ? '' : 'vscode-reduce-motion'}`,
        behind: `--vscode-${place}-background`,
      },
    );
  }

  async resizePane(size: { width: number; height: number }) {
    await this.page.setViewportSize(size);
    await until(async () => {
      const now = await this.panel.evaluate(() => [innerWidth, innerHeight]);
      return now[0] === size.width && now[1] === size.height;
    });
    await this.isArranged();
  }

  /** Gives the page the width and the background of the side bar. */
  async moveToSideBar(width = PANES.sideBar.width) {
    this.options.place = 'sideBar';
    await this.setTheme(this.options.theme!);
    await this.resizePane({ ...PANES.sideBar, width });
  }

  /** Fails if axe finds a violation. */
  scan(state: string, { onlyColors = false } = {}) {
    const { theme, place } = this.options;
    return assertAccessible(this.part('html'), `${state}, in the theme ${theme}`, {
      behind: place,
      onlyColors,
    });
  }

  /** Writes .cache/screenshots/<name>.png, and returns its path. */
  async screenshot(name: string) {
    const file = path.join(cache, 'screenshots', `${name}.png`);
    await this.page.screenshot({ path: file });
    return file;
  }

  /** Also fails if the page has had an error, or either side has dropped a message. */
  async close() {
    this.host.close();
    await this.line.delivered;
    await this.page.evaluate(() => document.querySelector('iframe')!.remove());
    this.page.removeAllListeners('pageerror').removeAllListeners('console');
    await this.page.emulateMedia({ reducedMotion: null, forcedColors: null });
    await this.page.mouse.move(0, 0);
    assert.deepEqual([...this.faults, ...this.host.workbench.logged], []);
  }
}

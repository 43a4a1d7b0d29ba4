import assert from 'node:assert/strict';
import * as vscode from 'vscode';

// Written from the documented interface, not imported, so that a change to it fails these tests.
export interface State {
  width: number;
  height: number;
  tiles: number[];
  goal: 'blank-last' | 'blank-first';
  moves: number;
  solved: boolean;
  solvable: boolean;
  paused: boolean;
  elapsedMs: number;
}

export async function fifteen<Result = State>(name: string, ...args: unknown[]): Promise<Result> {
  return vscode.commands.executeCommand<Result>(`fifteen.${name}`, ...args);
}

/** Starts a game at `position`, and moves `tiles` in it. */
export async function play(position: string, tiles: number[] = []): Promise<State> {
  await fifteen('newGame', { position });
  return moveTiles(tiles);
}

export async function moveTiles(tiles: number[]): Promise<State> {
  for (const tile of tiles) await fifteen('moveTile', tile);
  return fifteen('getState');
}

export function positionOf({ width, height, tiles }: State): string {
  const row = (y: number) => tiles.slice(y * width, (y + 1) * width).join(' ');
  return Array.from({ length: height }, (_, y) => row(y)).join('/');
}

/** Compares only the fields that `expected` names. */
export function assertState(state: State, expected: Partial<State & { position: string }>): void {
  const actual = { ...state, position: positionOf(state) };
  assert.deepEqual(actual, { ...actual, ...expected });
}

/** Leaves out the one field that changes by itself. */
export function timeless(state: State): State {
  return { ...state, elapsedMs: 0 };
}

export async function assertRefused(name: string, argument: unknown, cause: RegExp): Promise<void> {
  const before = await fifteen('getState');
  await assert.rejects(fifteen(name, argument), { message: cause });
  assert.deepEqual(timeless(await fifteen('getState')), timeless(before));
}

export async function setSetting(key: string, value: unknown): Promise<void> {
  await vscode.workspace.getConfiguration('fifteen').update(key, value, true);
}

export function boardTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(
      ({ input }) =>
        input instanceof vscode.TabInputWebview && input.viewType.endsWith('fifteen.board'),
    );
}

export async function closeEditors(): Promise<void> {
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
}

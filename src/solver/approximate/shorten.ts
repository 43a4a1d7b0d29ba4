import type { Board } from '../../engine/board';
import { manhattanDistance } from '../../engine/distance';
import type { Bounds } from '../bounds';
import { finish, type Work } from '../work';
import { beamSearch } from './beam';
import { Guide } from './guide';
import { solveByRows } from './rows';
import { placeRow, solveByRules } from './rules';

export const S = { core: 25, coreWidth: 4 };

export function* shorten(board: Board, bounds: Bounds, width: number): Work {
  const path = yield* solveByRows(board, {
    coreCells: S.core,
    *solveRow(part) {
      const byRules = yield* placeRow(part);
      const guide = new Guide(part, part.tiles.length - part.width);
      const found = yield* beamSearch(part, guide, width, byRules.length * 1.5);
      return found ?? byRules;
    },
    *solveCore(part) {
      const byRules = yield* solveByRules(part);
      const found = yield* beamSearch(
        part,
        new Guide(part, 1),
        part === board ? width : width * S.coreWidth,
        byRules.length,
      );
      return found ?? byRules;
    },
  });
  bounds.offer(path);
}

import { moveTiles } from '../../engine/moves';
import type { Line } from '../../game/analysis';
import type { Session } from '../../session/session';
import type { Outlet } from './presenter';

/** Leaves a sheet for a practice game from one of its positions. To practise is to be taught. */
export function playFrom(
  session: Session,
  outlet: Outlet,
  { start, goal, tiles }: Line,
  request: { readonly type: 'playFrom' | 'practise'; readonly moves: number },
): Promise<void> {
  return session.inTurn(() => {
    const board = moveTiles(start, tiles.slice(0, request.moves));
    session.start({ start: board, goal, origin: 'practice' });
    session.setTeaching(request.type === 'practise');
    outlet.showBoard();
  });
}

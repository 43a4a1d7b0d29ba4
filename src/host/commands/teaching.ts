import type { Step } from '../../method/step';
import { hasWayToGo } from './coaching';
import type { Commands, Parts } from './command';

type PublicStep = Pick<Step, 'stage' | 'text' | 'tiles' | 'cells' | 'moves'>;

export function teachingCommands(
  parts: Pick<Parts, 'session' | 'surfaces' | 'coach' | 'teacher'>,
): Commands {
  const { session, surfaces, coach, teacher } = parts;

  function teach(): PublicStep | undefined {
    const game = session.ensureGame();
    surfaces.keepBoardInSight();
    if (!hasWayToGo(game)) return undefined;
    coach.stop();
    if (game.now.covered) session.play({ kind: 'resume' });
    session.setTeaching(true);
    if (!teacher.step) return undefined;
    const { stage, text, tiles, cells, moves } = teacher.step;
    return { stage, text, tiles: [...tiles], cells: [...cells], moves: [...moves] };
  }

  function learn(): void {
    teacher.startLesson(0);
    surfaces.showBoard();
  }

  return {
    teach: { run: teach, hasOwnResult: true },
    learn: { run: learn, showsBoardAtOnce: true },
  };
}

import { messageOf } from '../../engine/errors';
import type { Answer, Review } from '../../solver/answers';
import { Solver } from '../../solver/solver';
import type { Connection, Job, Reply } from './jobs';

const REVIEW_REPORT_MS = 80;

/** Runs jobs a slice at a time. `breathe` lets other work in, a cancellation included. */
export function serveJobs(
  readTables: () => Promise<Uint8Array>,
  reply: (reply: Reply) => void,
  breathe: () => Promise<void>,
): Connection {
  const solver = new Solver(readTables);
  const active = new Set<number>();

  async function run(id: number, job: Job): Promise<void> {
    const [work, reportEveryMs] =
      job.kind === 'solve'
        ? [solver.solve(job.board, job.goal, job.known), 0]
        : [solver.review(job.start, job.goal, job.tiles), REVIEW_REPORT_MS];
    let latest: Answer | Review | undefined;
    let reported: typeof latest;
    let reportedAt = -Infinity;
    const report = (): void => {
      if (!latest || latest === reported) return;
      [reported, reportedAt] = [latest, performance.now()];
      reply({ id, kind: 'progress', result: latest });
    };
    for await (latest of work) {
      if (performance.now() - reportedAt >= reportEveryMs) report();
      await breathe();
      if (!active.has(id)) return;
    }
    report();
    reply({ id, kind: 'done' });
  }

  return {
    send({ id, job }) {
      if (!job) return void active.delete(id);
      active.add(id);
      run(id, job)
        .catch((error: unknown) => reply({ id, kind: 'failed', reason: messageOf(error) }))
        .finally(() => active.delete(id));
    },
    close: () => active.clear(),
  };
}

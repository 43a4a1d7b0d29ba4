import { findProgram, run } from '../../scripts/tools/programs';

/** Windows needs `npm.cmd` by its whole name, and a shell to run it. */
export const runIn = (cwd: string, program: string, args: string[], input?: string) =>
  run(findProgram([program]) ?? program, args, { cwd, stdio: 'pipe', input });

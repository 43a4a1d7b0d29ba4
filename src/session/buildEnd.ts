const LONG_ENOUGH_MS = 5000;
const LONGEST_NAME = 60;

/** Work without a start began before Fifteen was opened, which is what people do while they wait. */
export function isWorthTelling(startedAt: number | undefined, now: number): boolean {
  return startedAt === undefined || now - startedAt >= LONG_ENOUGH_MS;
}

/** The outcome comes first, since a narrow view cuts the line short. */
export function describeEnd(
  name: string,
  exitCode: number | undefined,
): { text: string; succeeded?: boolean } {
  const line = name.replace(/[\s\p{Cc}\p{Cf}]+/gu, ' ').trim() || 'your command';
  const subject = line.length > LONGEST_NAME ? `${line.slice(0, LONGEST_NAME)}…` : line;
  if (exitCode === undefined) return { text: `Ended: ${subject}` };
  const outcome = exitCode === 0 ? 'Succeeded' : `Failed (exit code ${exitCode})`;
  return { text: `${outcome}: ${subject}`, succeeded: exitCode === 0 };
}

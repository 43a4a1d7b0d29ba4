import type { RowOrColumn, MethodPlan } from './plan';

export const LAST_TWO_ROWS = 'Last two rows';
export const LAST_THREE_TILES = 'Last three tiles';

export function lineTitle({ kind, number }: RowOrColumn): string {
  return `${kind === 'row' ? 'Row' : 'Column'} ${number}`;
}

/** The stages of the method's own plan, and the index of the one that fills `plan.order[place]`. */
export function stagesOf(
  plan: MethodPlan,
  place: number,
): { stages: string[]; stageIndex: number } {
  const byPlace = [
    ...plan.lines.flatMap((line) =>
      line.cells.map(() => (line.kind === 'row' ? lineTitle(line) : LAST_TWO_ROWS)),
    ),
    ...plan.corner.map(() => LAST_THREE_TILES),
    ...(plan.endsWithSlide ? ['Final slide'] : []),
  ];
  const stages = [...new Set(byPlace)];
  return { stages, stageIndex: stages.indexOf(byPlace[place]) };
}

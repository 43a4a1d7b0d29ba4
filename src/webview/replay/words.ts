// What Review says. Nothing here touches the page.

import { counted } from '../../engine/words';
import { type LineOfPlay, type ReviewedStage, departureOf, movesLost } from '../../game/analysis';
import { formatTime } from '../../notation/time';
import type { AnalysisState } from '../../protocol/replay';

export interface VerdictWords {
  readonly headline: string;
  readonly detail: string;
}

/** @param blamed The stage that lost most, if any lost a move. */
export function verdictWords(
  line: LineOfPlay,
  stages: readonly ReviewedStage[],
  blamed: ReviewedStage | undefined,
): VerdictWords {
  if (stages.length === 0) {
    return { headline: 'No moves to review', detail: 'Play a little, and then come back.' };
  }
  if (!blamed?.shortest) {
    const soFar = stages.every(({ isDone }) => isDone) ? '' : ' so far';
    const detail = stages.every(({ shortest }) => shortest?.optimal)
      ? 'You kept to a shortest way in every stage.'
      : 'No shorter way was found for any stage.';
    return { headline: `No moves lost${soFar}`, detail };
  }
  const { name, from, to, isDone, locked, shortest } = blamed;
  const lost = counted(movesLost(blamed), 'move');
  const taken = counted(to - from, 'move');
  const enough = `${shortest.way.length} ${shortest.way.length === 1 ? 'is' : 'are'} enough`;
  const sentences = [
    isDone ? `You took ${taken}, where ${enough}.` : `You have made ${taken}. In all, ${enough}.`,
  ];
  if (line.tiles.slice(from, to).some((tile) => locked.includes(tile))) {
    sentences.push('You moved finished tiles, which is never needed.');
  }
  const headline = stages.length > 1 ? `${name} lost most: ${lost}` : `${name} lost ${lost}`;
  return { headline, detail: sentences.join(' ') };
}

/** Says how far the search has come, and gives the footnotes to the table of stages. */
export function statusWords({ tiles, usedUndo }: LineOfPlay, analysis: AnalysisState): string {
  const { search, stages, reviewed } = analysis;
  const progress = `${reviewed} of ${counted(tiles.length + 1, 'position')}`;
  const hasAllStages = stages?.every(({ shortest }) => shortest);
  const hasUnproven = stages?.some(({ shortest }) => shortest && !shortest.optimal);
  return [
    hasUnproven && '* The best way found. A shorter one may exist.',
    usedUndo && 'Moves that you undid are left out.',
    search === 'working' && hasAllStages && `Reviewing the whole board: ${progress}…`,
    search === 'cancelled' && hasAllStages && `Cancelled after ${progress}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The lines under the board, at a position of the game. */
export function positionWords(
  line: LineOfPlay,
  moves: number,
  stage: ReviewedStage | undefined,
  describe: (tile: number) => string,
): string[] {
  const next = line.tiles.at(moves);
  const { left, better } = adviceAt(stage, moves);
  const isDeparture = stage && moves === departureOf(line, stage);
  return [
    [`Move ${moves} of ${line.tiles.length}`, formatTime(line.times[moves - 1] ?? 0, 1)],
    [stage && (left ? `${stage.name} can be done in ${left} more` : stage.name)],
    [
      next && `Next: ${describe(next)}`,
      better && `${next ? 'Better' : 'Best'}: ${describe(better)}`,
    ],
    [isDeparture && `Here you left ${nameOfWay(stage)}.`],
  ]
    .map((parts) => parts.filter(Boolean).join(' · '))
    .filter(Boolean);
}

export function nameOfWay({ shortest }: ReviewedStage): string {
  return shortest?.optimal ? 'the shortest way' : 'the best way found';
}

/** The moves that the stage still needs, and a better tile than the player's. 0 stands for none. */
export function adviceAt(
  stage: ReviewedStage | undefined,
  moves: number,
): { left: number; better: number } {
  if (!stage?.shortest) return { left: 0, better: 0 };
  const { movesLeft, betterTiles } = stage.shortest;
  return { left: movesLeft[moves - stage.from], better: betterTiles[moves - stage.from] };
}

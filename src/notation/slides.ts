import { MAX_SIDE, range } from '../engine/board';
import { IllegalArgumentError, quote } from '../engine/errors';
import { DIRECTIONS, type Slide } from '../engine/moves';

/** The longest list of moves that is read. */
export const MAX_MOVES = 1_000_000;

/** `R` for one tile, `R3` for three. */
function formatSlide({ direction, length }: Slide): string {
  return length === 1 ? direction : `${direction}${length}`;
}

/** Looking a slide up is quicker than parsing it, and the records hold millions. */
const SLIDES = new Map(
  DIRECTIONS.flatMap((direction) =>
    range(MAX_SIDE - 1).map((index): Slide => ({ direction, length: index + 1 })),
  ).map((slide) => [formatSlide(slide), slide]),
);

function parseSlide(text: string): Slide {
  const slide = SLIDES.get(text);
  if (slide) return slide;
  throw new IllegalArgumentError(`${quote(text)} is not a move.`);
}

/** Joins consecutive slides in the same direction, so that each result is one multi-tile move. */
export function joinSlides(slides: readonly Slide[]): Slide[] {
  const joined: Slide[] = [];
  for (const { direction, length } of slides) {
    const earlier = joined.at(-1)?.direction === direction ? joined.pop() : undefined;
    joined.push({ direction, length: length + (earlier?.length ?? 0) });
  }
  return joined;
}

/** Tile directions, as slidysim reads them: `R3ULULUL`. */
export function formatSlides(slides: readonly Slide[]): string {
  return joinSlides(slides).map(formatSlide).join('');
}

/** Slides kept apart, as the player made them: `R2 R U`. */
export function formatSteps(slides: readonly Slide[]): string {
  return slides.map(formatSlide).join(' ');
}

export function parseSteps(text: string): Slide[] {
  return text === '' ? [] : text.split(' ').map(parseSlide);
}

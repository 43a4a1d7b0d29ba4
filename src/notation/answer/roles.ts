// Gives each part of a line its role, from its words alone. Whatever could be moves or a claim, and
// fits no role, is unexplained. So a form that is missing here costs a refusal, never a wrong mark.

import type { Board } from '../../engine/board';
import { quote } from '../../engine/errors';
import { type MoveWord, type Room, describeWord, isDirection, movesIn } from '../moveWords';

export type Role =
  | { readonly role: 'board'; readonly board: Board }
  /** A `number` stands alone, so it may be a tile, a length or a statistic. */
  | { readonly role: 'moves' | 'number'; readonly moves: MoveWord[]; readonly step?: number }
  | { readonly role: 'length'; readonly value: number }
  | { readonly role: 'unsolvable'; readonly value: 0 }
  | { readonly role: 'heading'; readonly value: number }
  /** What is `wordy` may describe a move. An `aside` may be a path, and is skipped beside another. */
  | { readonly role: 'wordy' | 'aside' }
  /** A `failure` is a crash or a timeout. */
  | { readonly role: 'failure' | 'statistic' | 'prose' }
  /** It is among the moves, unless `of` says otherwise. */
  | { readonly role: 'unexplained'; readonly cause: string; readonly of?: 'boards' | 'all' };

export interface Context {
  /** The text of the whole line. */
  readonly whole: string;
  readonly line: number;
  readonly highestTile: number;
  readonly room: Room;
}

interface Field {
  /** The label as it is written. */
  readonly name: string;
  readonly label: string;
  readonly value: string;
  /** The number in front of its line. */
  readonly step?: number;
}

const anyOf = (words: string): RegExp => new RegExp(`\\b(?:${words})\\b`, 'i');

export const PATH_WORDS =
  'path|solution|answer|moves|steps|actions|directions|tiles|sequence|route|plan|result|output';
const PATH = anyOf(PATH_WORDS);
const TILES = /^(?:tiles?(?: numbers)?|move|action)$/;
const LENGTH = anyOf(
  'moves|steps|length|move count|(?:solution|path|goal|total) (?:depth|cost)|cost of path',
);
const STATISTIC = anyOf(
  'cost|length|count|number of|total|times?|seconds|ms|nodes|expanded|visited|explored|depth|size|memory|ram|distance',
);
/** With one of these, moves or their count are not those of the answer. */
const OTHER_MOVES = anyOf(
  'possible|legal|available|scrambled?|shuffled?|random|tried|explored|expanded|expected',
);
const FIGURES = anyOf('nodes|times?|size|each|per|bounds|thresholds|values|at');
const NO_MOVES = anyOf('name|author|student|section|order|position');
const OTHER_COUNT = anyOf(
  'misplaced|list|max\\w*|limit|bound|average|avg|mean|per|nodes?|states?|generated|search(?:ed)?|queue|frontier|open|closed|time|heuristic|estimated?',
);
const COUNT = /\b(\d{1,9}) (?:moves?|steps?)\b/i;
const SOLVED = anyOf(
  'solv\\w+|solution|found|reached|took|path|length|total|shortest|optimal|minimum',
);

const CLAIM =
  /\b(?:[ui]nsol[uv]a?ble|impossible|no (?:\w+ )?(?:solutions?|path)|solution not found|not solvable|can(?:no|')t be solved|solution does not exist)\b(?!\W{1,4}(?:false|no|0)\b)|\b(?:is_?)?solvable\W{1,4}(?:false|no)\b/i;
/** A claim is about the board when it has no other words than these. */
const CLAIM_WORDS =
  /\b(?:the|this|that|it|is|has|there|was|to|for|of|given|input|initial|start|puzzle|board|state|configuration|position|problem|instance|solve|found|exists?|possible|sorry|but|error|result|answer|output|solution|status|true)\b|\W|\d/gi;
/** With one of these, `no solution` is said of a part of the search, or of other solutions. */
const LIMITED = anyOf(
  'shorter|better|faster|fewer|less|other|cheaper|improve|beat|bound|depth|limit|within|yet|so far|too|if|whether|means|check\\w*',
);
const FAILURE =
  /^(?!\W*(?:warn|note|info|debug)).*(?:time.?out|timed out|limit (?:exceeded|reached)|error|exception|fail|crash|killed|abort|out of memory|g[ai]ve up|\bnot (?:be )?solved|could not|skipped|stopped|segmentation|traceback)/i;

/** Directions with one wrong character among them, or a misspelt direction. */
const NEARLY_MOVE =
  /^(?:(?=.{5}|[A-Z]{2,4}$)(?=.?[udlrUDLR])[udlrUDLR\d]{0,999}.[udlrUDLR\d]*|[Dd][own]{2}[own]\w?|[Ll](?=\w?\w?f)[eft]{2}\w?|[Rr][ight]{3}\w?)$/;
/** Here `up`, `left` and `right` are no directions. */
const IDIOM =
  /\b(?:warm|look|set|start|clean|speed|g[ai]ve)\w* up\b(?! (?:up|down|left|right))|\b(?:are|is|all) (?:left|right)\b/gi;
const RULE = /^[\s+=|*_~─-╿-]*$/;
const MOVING = anyOf('then|move|slide|shift|swap|tile');
/** Moves that are written as the cells of the board. */
const CELLS = /\(\d+, ?\d+\)|\[\d+, ?\d+\], ?\[|\d to \d/;

/** A label such as `Solution (9 moves):` also states a length, so a part may have two roles. */
export function rolesOf(field: Field, context: Context): Role[] {
  const { name, value } = field;
  if (CLAIM.test(LIMITED.test(name) ? value : name + value)) {
    return [claimIn(name + value, context)];
  }
  // `Timeouts: 0` is a statistic, but `KeyError: 5` is a crash.
  const isTally = /(?<!error|exception):$/i.test(name) && /\d/.test(value);
  const isFailure = FAILURE.test(name + value) && !isTally;
  if (isFailure || /^(?:[-?]|none|null)$/i.test(context.whole)) return [{ role: 'failure' }];
  const count = COUNT.exec(name + value);
  const rest = (name + value).replace(COUNT, '');
  const isLength = count && !LIMITED.test(rest) && (SOLVED.test(rest) || !/\w{3}/.test(rest));
  if (!isLength) return [roleOf(field, context)];
  const length: Role = { role: 'length', value: Number(count[1]) };
  return COUNT.test(name) || mayBeMoves(value, context)
    ? [length, roleOf(field, context)]
    : [length];
}

function claimIn(part: string, { whole, line }: Context): Role {
  if (FAILURE.test(whole.replace(/^\W*error\b/i, ''))) return { role: 'failure' };
  if (LIMITED.test(whole)) return { role: 'statistic' };
  const isPlain = part.replace(CLAIM, '').replace(CLAIM_WORDS, '') === '';
  const isReasoned = /^(?!.*not uns).*(?:inversion|parity)/i.test(whole);
  if (isPlain || isReasoned) return { role: 'unsolvable', value: 0 };
  if (FAILURE.test(whole)) return { role: 'failure' };
  const cause = `${quote(part.trim())} on line ${line} may or may not be about the board: write "No solution", or remove it.`;
  return { role: 'unexplained', cause };
}

function roleOf({ name, label, value, step }: Field, context: Context): Role {
  const { line, highestTile } = context;
  const joined = value.replace(IDIOM, (idiom) => idiom.replace(' ', '_'));
  // A row of results may end with its time.
  const bare = joined.replace(/(?:[\s,;]"?\d+\.|;0,)\d+ ?\w{0,7}"?$/, '');
  const words = movesIn(bare, context);
  const { moves, others } = words;
  const isPath = PATH.test(label) || TILES.test(label);
  const mayBePath = isPath || !label;
  const hasDirection = moves.some(isDirection);
  const stray = (word: string): Role => ({ role: 'unexplained', cause: describeWord(word, line) });

  if (/^[\d ]+:$/.test(name) || (name && mayBeMoves(name.replace(/[:=]/g, ' '), context))) {
    return stray(name.trim());
  }
  const strangers = moves.filter((move) => Number(move) > highestTile || (label && !move)).length;
  const isList = hasDirection || moves.length > 1;
  if (NO_MOVES.test(label) && (!isPath || label.endsWith('order'))) return { role: 'statistic' };
  const isFigure = !hasDirection && (isList ? FIGURES : OTHER_COUNT).test(label);
  if (isFigure || (OTHER_MOVES.test(label) && !/^(?!expected).*solution/.test(label))) {
    return { role: !strangers && (hasDirection || moves.length > 2) ? 'aside' : 'statistic' };
  }
  const isMinusOne = /^\W*-1\W*$/.test(value) && (mayBePath || LENGTH.test(label));
  if (isMinusOne) return { role: 'unsolvable', value: 0 };
  if (others.length > 0) {
    const typo = mayBePath && others.length <= 2 && others.find((word) => NEARLY_MOVE.test(word));
    const isAmongMoves = isPath && moves.length > Math.max(1, others.length);
    if (typo || isAmongMoves || mayBeMoves(bare, context, words)) return stray(typo || others[0]);
    const isMoving = !label && moves.length > 0 && MOVING.test(value);
    // Numbers and single letters may be the row of a board in hex.
    const isRow = !label && moves.length > 0 && others.every((word) => /^[a-f]$/i.test(word));
    if (hasDirection || step || isMoving || isRow) return { role: 'wordy' };
    // Moves in words that Fifteen does not know still show, by their label or since they repeat.
    const signs = /^(?:[A-Z]+|[a-z]+)$/.test(value) ? [...value] : others;
    const isSigns = repeatsFew(signs) && !RULE.test(value);
    if (isSigns || (isPath && /[:=]$/.test(name))) return { role: 'aside' };
    const isStatistic = !mayBePath || STATISTIC.test(value) || /^\W*step ?№?\d+\W*$/i.test(value);
    return { role: isStatistic ? 'statistic' : 'prose' };
  }
  if (moves.length === 0) {
    const isEmptyList = mayBePath && (/\[ ?\]|""/.test(value) || label === 'tiles');
    return isEmptyList ? { role: 'moves', moves } : { role: 'prose' };
  }
  if (mayBePath && CELLS.test(value)) return { role: 'wordy' };
  if (isList) {
    const isFigures = !isPath && !hasDirection && strangers > (label ? 0 : 1);
    return isFigures ? { role: 'statistic' } : { role: 'moves', moves, step };
  }
  const isTile = TILES.test(label) || (mayBePath && (label ? /\[|tile/i : /[a-z[]/i).test(value));
  if (isTile) return { role: 'moves', moves, step };
  const isOpen =
    label.endsWith(' txt') || (mayBePath && /^(?:the )?\w*(?: is| moved)?$/.test(label));
  if (isOpen) return { role: 'number', moves, step };
  return LENGTH.test(label) ? { role: 'length', value: Number(moves[0]) } : { role: 'statistic' };
}

/** Whether words hold too many directions, or too many tile numbers in a row, to be only prose. */
function mayBeMoves(text: string, context: Context, words = movesIn(text, context)): boolean {
  const { moves, others } = words;
  if (moves.filter(isDirection).length > (others.length > 2 ? 2 : 1)) return true;
  const numbers = /(?<![\w.])(?:[1-9]\d{0,2}[ ,>-]{1,4}){2,999}[1-9]\d*\b/
    .exec(text)?.[0]
    .match(/\d+/g);
  return (
    !!numbers?.every((number) => Number(number) <= context.highestTile) && !STATISTIC.test(text)
  );
}

/** Whether there are at most four different signs, and one comes twice, as with directions. */
function repeatsFew(signs: readonly string[]): boolean {
  return new Set(signs).size < Math.min(signs.length, 5);
}

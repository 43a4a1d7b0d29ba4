// What the words around a board say about it.

import { GOAL_NAMES, type GoalName, goalOf, isGoalName } from '../../engine/goal';
import { ARROW, OPENS_TWICE } from './cells';
import { type Guess, type Role, isBoard } from './guess';

export interface Label {
  readonly title?: string;
  /**
   * `next` means that an arrow leads to it. It is then a goal, unless more arrows follow. `unclear`
   * is for a word such as `goal` among words that may or may not change its meaning.
   */
  readonly role?: Role | 'next' | 'unclear';
  /** The roles that the boards after it take in turn, under `goals = [` or `Start | Goal`. */
  readonly heads?: readonly Role[];
  /** What the words call it: a board, a list of moves, or some other thing before a colon. */
  readonly names?: 'board' | 'moves' | 'other';
}

const MOVES = /(?:solution|answer|moves|path|visited|tile numbers|\border)[^:=]{0,30}[:=]/i;

const GOAL =
  'goal(?:_test)?|target|finale?|end|ending|solved|objective|objetivo|objectif|obiettivo|meta|' +
  'ziel|doel|cel|docelowy|cíl|hedef|tujuan|akhir|đích|цель|целевое|目标|目標|목표|ゴール';
const START =
  'start|starting|init|initial|source|from|scrambled?|inicial|iniziale|anfangs?|awal|начальное|初始|초기';
const NOUN =
  'state|board|grid|pos|position|puzzle|config|configuration|matrix|mat|node|tiles|array|arr|list|' +
  'layout|arrangement|str|string|estado|état|stato|zustand|stan|keadaan|состояние|tablero|' +
  'tabuleiro|matriz|configuración';
const ROLE = new RegExp(
  `(?<!\\p{LC})(?:(${GOAL})|${START})(?:[ _-]?(?:${NOUN})s?|(?<=goal|target|start)s)?(?!\\p{LC})`,
  'giu',
);
/** Where a word for a goal is joined to another. `weekend` and `unsolved` must stay whole. */
const JOINED =
  /(?<=[a-z])(?=goal|target|final)|(?<=goal|target)(?=[a-z])(?!s\b|s_)|(?<=\b(?:my|our|the))(?=end|solved)/gi;
/** Words that may stand next to a word such as `goal` without changing what it means. */
const BESIDE_GOAL = new RegExp(
  `^(?:${NOUN}|the|an?|my|y?our|its|this|and|with|to|is|when|enter|input|set|get|given|following|` +
    'reach|new|desired|default|example|sample|expected|standard|el|la|le|der|are|should|must|will|' +
    'would|looks?|like|as|for|below|shown|we|or|ou|es|est|ist|adalah|\\p{L})$',
  'iu',
);
/** Where such a word is known to have another sense, as in `almost_solved` and `Final exam`. */
const OTHER_SENSE =
  /(?:almost|near(?:ly)?|from|before|close.to|to be|not reach|\bis_|==).(?:the.)?(?:goal|solved)|goal is to solve|solved (?:in|it|by)\b|final.(?:exam|answer|project|report|challenge|boss|round|level|test|case|task|question|problem|exercise|quiz|lab|assignment|one)|\bend(?:.(?:game|of|if|for)|\s*$)|target.practice/i;
/** After such a word, the signs of a result or of a long sentence, which announce no board. */
const REPORT =
  /\b(?:moves?|steps?|in \d|solve|find|found|reached|true|false|yes|no)\b|^(?!.*[=:])(?:[^a-z]*[a-z]+(?![a-z])){6}/i;
/** Names of columns, as in `id,start,goal` or `Start and goal:`, rather than a sentence. */
const COLUMNS = /^(?!.*\b(?:is|from|to)\b)[^\d(=]*(?:[|,;\t]| {2}| and )[^\d(=]*$/i;
/** After a board, another cell of its row that holds numbers. */
const NEXT_CELL = /^[^\w\n]*?[,;|\t].*\d/;
const PLURAL = new RegExp(`(?:goal|target|${NOUN})s\\W*$`, 'i');
const BOARD_NAME = new RegExp(`(?<!\\p{L})(?:${NOUN}|level|exercise|test|b)s?\\P{L}*$`, 'iu');
/** Tags, LaTeX's commands, and Java's `final` before a type. */
const NOT_WORDS = /<\/?\w[^<>]*>|\\(?:begin|end)(?:\{[^{}]*\})+|\\\w+|\bfinal(?= \w+\W+\w.*=)/g;
const COMMENT = /#|\/\/|\/\*/;
/** A few words in a comment or in brackets that end a board's line. */
const REMARK = /[^a-z\n#(<]{0,60}?(?:#|\/\/|\/\*|\(|<-)([a-z ]{1,30})\W{0,9}?(?:\n|$)/iy;
/** Nothing but an arrow or `to` stands between two boards. */
const LEADS_ON = new RegExp(`^[^\\w>]*?(?:${ARROW.source}|\\b(?:in)?to\\b)\\W*$`, 'i');
const NAMED_GOAL = new RegExp(`\\bgoal(?: is)?\\W{1,4}(${GOAL_NAMES.join('|')})`, 'i');
const BOARD_OR_NAME = /(?:\d\d?\W{1,40}){4}|\d{5}|<td|blank-|spiral/i;
/** How much of the text before a board can be its label. */
const REACH = 300;
const WIDEST_TABLE = 2000;
const LONGEST_TITLE = 60;

/** @param since Where the board before it ends. */
export function labelOf(text: string, since: number, { from, to, layout, outcome }: Guess): Label {
  const lead = text.slice(Math.max(since, from - REACH), from);
  const remarked = remarkedRole(text, to) ?? remarkedRole(text, from);
  if (since > 0 && lead.length > 1 && LEADS_ON.test(lead)) return { role: remarked ?? 'next' };
  if (!/\p{L}/u.test(lead)) return { role: remarked };

  const all = lead.replace(NOT_WORDS, ' ').split('\n');
  // A remark on the same line as the previous board belongs to that board.
  if (since > 0 && all.length > 1) all[0] = all[0].split(/#|\/\/|\/\*|\(|<-/)[0];
  const lines = all.filter((line) => /\p{L}/u.test(line));
  const [nearest = '', above = ''] = lines.toReversed();
  const isCode = /[=[{(]/.test(nearest);
  const own = roleOf(nearest) ?? (isCode && COMMENT.test(above) ? roleOf(above) : undefined);
  const named = own ?? roleUnderHeading(lines);
  const isFirstInRow = all.length > 1 && NEXT_CELL.test(text.slice(to, to + REACH));
  const columns = isFirstInRow && !roleOf(all[all.length - 1]) && columnsAbove(text, since, from);
  const roles = columns || (named ? rolesIn(nearest) : []);
  const isHeading = columns || (new Set(roles).size === 2 && COLUMNS.test(nearest));
  if (isHeading) return { role: roles[0], heads: roles, names: 'board' };
  // Under `Final frame`, a board with its tiles in order leaves no doubt.
  const isInOrder = named === 'unclear' && isBoard(outcome) && isGoalName(goalOf(outcome));
  const role = isInOrder && roles[0] !== 'start' ? 'goal' : named;
  const isList = role && (PLURAL.test(nearest) || (layout === 'flat' && OPENS_TWICE.test(lead)));
  const isOnlyRole = role && !isCode && above && !/\d/.test(nearest);
  return {
    title: titleOf(isOnlyRole ? above : nearest),
    role: role ?? remarked,
    heads: role === 'goal' && isList ? ['goal'] : undefined,
    names: role ? 'board' : thingNamedBy(nearest),
  };
}

/** A heading for the goal may or may not still hold after other words. */
function roleUnderHeading(lines: readonly string[]): 'unclear' | undefined {
  const roles = lines.filter((line) => line.trimEnd().endsWith(':')).map(roleOf);
  return roles.findLast((role) => role) === 'goal' ? 'unclear' : undefined;
}

/** The order of the start and the goal among a table's headings, such as `id,start,goal,moves`. */
function columnsAbove(text: string, since: number, from: number): Role[] | undefined {
  const lines = text.slice(Math.max(since, from - WIDEST_TABLE), from).split('\n');
  const line = lines.slice(0, -1).findLast((each) => /\p{L}/u.test(each)) ?? '';
  const cells = line.split(/[,;|\t]/);
  const roles = cells.map(roleOf).filter((role) => role === 'start' || role === 'goal');
  return roles.length === 2 && roles[0] !== roles[1] ? roles : undefined;
}

function thingNamedBy(line: string): Label['names'] {
  if (MOVES.test(line)) return 'moves';
  if (BOARD_NAME.test(splitWords(titleOf(line) ?? ''))) return 'board';
  return /[:=]/.test(line) ? 'other' : undefined;
}

/** As in `[…]  # goal`. */
function remarkedRole(text: string, offset: number): Label['role'] {
  REMARK.lastIndex = offset;
  const remark = REMARK.exec(text)?.[1];
  return remark ? roleOf(remark) : undefined;
}

export function rolesIn(line: string): Role[] {
  return roleWordsIn(splitWords(line)).map((match) => (match[1] ? 'goal' : 'start'));
}

function roleWordsIn(line: string): RegExpExecArray[] {
  return /\p{L}{2}/u.test(line) && line.search(ROLE) >= 0 ? [...line.matchAll(ROLE)] : [];
}

/** Whether a text could label a goal. It is a quick look, which errs towards yes. */
export function mayHoldGoal(text: string): boolean {
  return new RegExp(GOAL, 'i').test(text) && BOARD_OR_NAME.test(text);
}

/** As in `Goal: spiral`. */
export function goalNamedIn(text: string): GoalName | undefined {
  const name = NAMED_GOAL.exec(text)?.[1].toLowerCase();
  return GOAL_NAMES.find((each) => each === name);
}

/** A line's last word like `start` or `goal`, if it announces a board (`Solved in 5` does not). */
function roleOf(line: string): Role | 'unclear' | undefined {
  const words = splitWords(line);
  const matches = roleWordsIn(words);
  const match = matches.at(-1);
  if (!match || NAMED_GOAL.test(line)) return undefined;
  const [head, tail] = [words.slice(0, match.index), words.slice(match.index + match[0].length)];
  const isOver = /[.!?]\s*$/.test(tail) && /\w \w/.test(words) && !/below|follow/i.test(tail);
  const isPlain = !isOver && !REPORT.test(tail);
  if (!match[1]) return isPlain ? 'start' : undefined;
  // In `Start states (the goal is the usual one):`, the goal is only a remark.
  const isRemark = /\([^)]*$/.test(head) && /^[^=]*\)\W*$/.test(tail) && !matches[0][1];
  if (isPlain && !isRemark && isWholeLabel(head, tail)) return 'goal';
  // A whole sentence speaks about the goal, and labels nothing.
  const isSentence = isOver || /: *\p{L}+ \p{L}+ \p{L}[^:]*$/u.test(tail);
  return isSentence || OTHER_SENSE.test(words) ? undefined : 'unclear';
}

/** In `almost_solved` and `Final exam`, the word beside the role word changes its meaning. */
function isWholeLabel(head: string, tail: string): boolean {
  // In a declaration, a space separates the name from its type, so only `_` and `-` join words.
  const joint = /=|^[^:]*[[{(]\W*$/.test(tail) ? '[_-]' : '[ _-]';
  const before = new RegExp(`(\\p{LC}{1,20})${joint}$`, 'u').exec(head.slice(-21))?.[1];
  const after = new RegExp(`^${joint}(\\p{LC}+)`, 'u').exec(tail)?.[1];
  const isDistance = /(?:from|near|before|close[ _]to|==)[ _](?:the[ _])?$/i.test(head);
  return !isDistance && [before, after].every((word) => !word || BESIDE_GOAL.test(word));
}

/** `goalState` as `goal_State`, and `mygoal` as `my_goal`, so that its words can be told apart. */
function splitWords(line: string): string {
  return line.replace(/(?<=[a-z])(?=[A-Z])/g, '_').replace(JOINED, '_');
}

/** The name that code gives a board, or else the line without its marks. */
function titleOf(line: string): string | undefined {
  const name = /(\w+)(?:\[[\w ,]*\])*\s*(?::[^=]*)?=[^=]*$/.exec(line.slice(-100))?.[1];
  const title = name ?? /[\p{L}\d](?:.*[\p{L}\d)])?/u.exec(line)?.[0];
  return title && title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE)}…` : title;
}

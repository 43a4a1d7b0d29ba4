// What the words around a board say about it.

import { GOAL_NAMES, type GoalName } from '../../engine/goal';
import { ARROW } from './cells';
import type { Guess, Role } from './guess';

export interface Label {
  readonly title?: string;
  /** `next` follows an arrow, which leads to a goal unless it is one of a chain. */
  readonly role?: Role | 'next';
  /** It is called a board, a puzzle or the like. */
  readonly namesBoard?: boolean;
}

const NOUN = 'state|board|grid|pos|position|puzzle|config|configuration|matrix|node|tiles';
const ROLE = new RegExp(
  `\\b(?:(goal|target|final|end|ending|solved)|start|starting|init|initial|source|from|scrambled?)(?:${NOUN})?\\b`,
  'gi',
);
const BOARD_NOUN = new RegExp(`\\b(?:${NOUN}|level|b)s?\\b`, 'i');
/** Tags, LaTeX's commands, and Java's `final` before a type. */
const NOT_WORDS = /<\/?\w[^<>]*>|\\(?:begin|end)(?:\{[^{}]*\})+|\\\w+|\bfinal(?= \w+\W+\w.*=)/g;
const COMMENT = /#|\/\/|\/\*/;
const REMARK = /[^a-z\n#(<]{0,60}?(?:#|\/\/|\/\*|\(|<-)([a-z ]{1,30})\W{0,9}?(?:\n|$)/iy;
const LEADS_ON = new RegExp(`^[^\\w>]*?(?:${ARROW.source}|\\b(?:in)?to\\b)\\W*$`, 'i');
const NAMED_GOAL = new RegExp(`\\bgoal(?: is)?\\W{1,4}(${GOAL_NAMES.join('|')})`, 'i');
/** How much of the text before a board can be its label. */
const REACH = 300;
const LONGEST_TITLE = 60;

/** @param since Where the board before it ends. */
export function labelOf(text: string, since: number, { from, to }: Guess): Label {
  const lead = text.slice(Math.max(since, from - REACH), from);
  const remark = remarkAt(text, to) ?? remarkAt(text, from);
  const remarked = remark ? roleOf(remark) : undefined;
  if (since > 0 && lead.length > 1 && LEADS_ON.test(lead)) return { role: remarked ?? 'next' };
  if (!/\p{L}/u.test(lead)) return { role: remarked };

  const all = lead.replace(NOT_WORDS, ' ').split('\n');
  // A remark on the line of the board before is about that one.
  if (since > 0 && all.length > 1) all[0] = all[0].split(/#|\/\/|\/\*|\(|<-/)[0];
  const lines = all.filter((line) => /\p{L}/u.test(line));
  const [nearest = '', above = ''] = lines.toReversed();
  const isCode = /[=[{(]/.test(nearest);
  const role = roleOf(nearest) ?? (isCode && COMMENT.test(above) ? roleOf(above) : undefined);
  const isOnlyRole = role && !isCode && above && !/\d/.test(nearest);
  return {
    title: titleOf(isOnlyRole ? above : nearest),
    role: role ?? remarked,
    namesBoard: role !== undefined || BOARD_NOUN.test(spaced(nearest)),
  };
}

function remarkAt(text: string, offset: number): string | undefined {
  REMARK.lastIndex = offset;
  return REMARK.exec(text)?.[1];
}

export function rolesIn(line: string): Role[] {
  if (!/[a-z]{3}/i.test(line)) return [];
  return [...spaced(line).matchAll(ROLE)].map((match) => (match[1] ? 'goal' : 'start'));
}

/** As in `Goal: spiral`. */
export function goalNamedIn(text: string): GoalName | undefined {
  const name = NAMED_GOAL.exec(text)?.[1].toLowerCase();
  return GOAL_NAMES.find((each) => each === name);
}

/** The last such word counts, when it announces what follows, unlike `Solved in 5 moves`. */
function roleOf(line: string): Role | undefined {
  const words = spaced(line);
  if (words.search(ROLE) < 0) return undefined;
  const match = [...words.matchAll(ROLE)].at(-1);
  if (!match || NAMED_GOAL.test(line)) return undefined;
  const tail = words.slice(match.index + match[0].length);
  const isReport = /\b(?:moves?|steps?|in \d|solve|find|found|reached|true|false|yes|no)\b/i.test(
    tail,
  );
  const isOver = /[.!?]\s*$/.test(tail) && /\w \w/.test(words) && !/below|follow/i.test(tail);
  const isFar = !/[=:]/.test(tail) && (tail.match(/[a-z]+/gi)?.length ?? 0) > 5;
  return isReport || isOver || isFar ? undefined : match[1] ? 'goal' : 'start';
}

/** `goalState2` and `GOAL_STATE` as words. */
function spaced(line: string): string {
  return line.replace(/_|(?<=[a-z])(?=[A-Z\d])/g, ' ');
}

/** The name that code gives a board, or else the line without its marks. */
function titleOf(line: string): string | undefined {
  const name = /(\w+)(?:\[[\w ,]*\])*\s*(?::[^=]*)?=[^=]*$/.exec(line.slice(-100))?.[1];
  const title = name ?? /[\p{L}\d](?:.*[\p{L}\d)])?/u.exec(line)?.[0];
  return title && title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE)}…` : title;
}

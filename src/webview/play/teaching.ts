/** What the page says while it teaches. */
import { LESSONS } from '../../method/lessons';
import type { TeachingState } from '../../protocol/teaching';
import { host, request } from '../connection';
import type { Action, Message } from './status';

const stop = (label: string): Action => ({
  label,
  run: () => request('stopTeaching'),
  kind: 'link',
});
const LEAVE = stop('Leave the lessons');

export function stepMessage({
  step,
  lesson,
  nextTile,
  isShowing,
}: TeachingState): Message | undefined {
  if (!step) return undefined;
  const label = isShowing ? 'Let me go on' : nextTile ? 'Show me the rest' : 'Show me';
  return {
    stages: lesson ? lessonStages(lesson.index) : { names: step.stages, current: step.stageIndex },
    headline: step.text,
    detail: step.how,
    actions: [{ label, run: () => request('showMe') }, lesson ? LEAVE : stop('Stop teaching')],
    isSilent: true,
  };
}

export function lessonDoneMessage(index: number): Message {
  const label = index + 1 < LESSONS.length ? 'Next' : 'Try a 4×4';
  return {
    stages: lessonStages(index),
    headline: 'Well done!',
    detail: LESSONS[index].moral,
    actions: [
      { label, run: () => goOn(index), kind: 'primary' },
      { label: 'Again', run: () => startLesson(index) },
      LEAVE,
    ],
  };
}

/** To the lesson after this one, or after the last to a game with teaching on. */
export function goOn(index: number): void {
  if (index + 1 < LESSONS.length) startLesson(index + 1);
  else request('startTaughtGame');
}

function startLesson(index: number): void {
  host.postMessage({ type: 'startLesson', index });
}

function lessonStages(current: number): Message['stages'] {
  return { names: LESSONS.map(({ title }, index) => `Lesson ${index + 1}: ${title}`), current };
}

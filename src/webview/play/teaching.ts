/** What the page says while it teaches. */
import { LESSONS } from '../../method/lessons';
import type { TeachingView } from '../../protocol/teaching';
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
}: TeachingView): Message | undefined {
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
  const start = (next: number) => (): void =>
    host.postMessage({ type: 'startLesson', index: next });
  const onward: Action =
    index + 1 < LESSONS.length
      ? { label: 'Next', run: start(index + 1), kind: 'primary' }
      : { label: 'Try a 4×4', run: () => request('startTaughtGame'), kind: 'primary' };
  return {
    stages: lessonStages(index),
    headline: 'Well done!',
    detail: LESSONS[index].moral,
    actions: [onward, { label: 'Again', run: start(index) }, LEAVE],
  };
}

function lessonStages(current: number): Message['stages'] {
  return { names: LESSONS.map(({ title }, index) => `Lesson ${index + 1}: ${title}`), current };
}

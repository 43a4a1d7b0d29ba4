import { hasModifier } from './page';
import { backOnEscape } from './pageHeader';
import type { Scrubber } from './replay/scrubber';

const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** The keys of a page that steps through moves. Returns whether the key was one of them. */
export function handleStepKey(event: KeyboardEvent, scrubber: Scrubber): boolean {
  if (hasModifier(event)) return false;
  const step = KEY_STEPS[event.key];
  if (step) scrubber.seek(scrubber.moves + step);
  else if (event.key === ' ' && !(event.target instanceof HTMLButtonElement)) {
    scrubber.togglePlaying();
  } else return backOnEscape(event);
  return true;
}

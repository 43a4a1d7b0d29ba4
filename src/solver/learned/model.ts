import { Features } from './features';
import type { Model } from './guide';
import weights from './weights.json';

let model: Model | undefined;

/** What `npm run train` learned. Numbering the features takes a moment, so it waits until needed. */
export function trainedModel(): Model {
  return (model ??= { features: new Features(), weights });
}

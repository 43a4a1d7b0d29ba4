export { IllegalArgumentError } from './engine/errors';
export { FifteenPuzzle } from './engine/fifteenPuzzle';

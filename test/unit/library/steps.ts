/** The boards after each move of the shortest solution of `4 1 3/0 2 6/7 5 8`. */
export const STEPS = [
  '0 1 3/4 2 6/7 5 8',
  '1 0 3/4 2 6/7 5 8',
  '1 2 3/4 0 6/7 5 8',
  '1 2 3/4 5 6/7 0 8',
  '1 2 3/4 5 6/7 8 0',
];

/** The two goals whose blank is at home in a corner of the main diagonal. */
export const GOALS = ['blank-last', 'blank-first'] as const;

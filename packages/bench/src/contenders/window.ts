/** Longer than any launch, so that nothing expires and the right number of admissions is known. */
export const WINDOW_MS = 900_000;

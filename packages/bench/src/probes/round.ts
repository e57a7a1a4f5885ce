import type { Sample } from '../sample';

/** Measures once. It throws if the contender did not do the work that the job describes. */
export type Round = (argument?: number) => Promise<Sample>;

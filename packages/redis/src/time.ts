import { performance } from 'node:perf_hooks';
import * as timers from 'node:timers';

// Redis goes by real time, so the store must too. These are taken now, before an app's tests can fake them.

export const { setImmediate, setTimeout } = timers;
export const nextTick = process.nextTick.bind(process);
export const monotonicMs = performance.now.bind(performance);

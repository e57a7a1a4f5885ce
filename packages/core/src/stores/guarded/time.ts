// A database goes by real time, so its guard must too. These are taken now, and from Node's own modules where
// there are any, so that an app's tests can fake timers without hanging a request or timing it out.

const node = globalThis.process as NodeJS.Process | undefined;
const timers = node?.getBuiltinModule?.('node:timers') ?? globalThis;
const { performance } = node?.getBuiltinModule?.('node:perf_hooks') ?? globalThis;

export const setTimeout: (run: () => void, delayMs: number) => NodeJS.Timeout = timers.setTimeout;
export const clearTimeout: (timer: NodeJS.Timeout) => void = timers.clearTimeout;
export const setImmediate: (run: () => void) => unknown = timers.setImmediate ?? timers.setTimeout;
export const monotonicMs: () => number = performance.now.bind(performance);

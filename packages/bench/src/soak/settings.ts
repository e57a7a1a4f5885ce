export const LIMIT = 100;
export const WINDOW_MS = 2000;

/** The store's default. */
export const TIMEOUT_MS = 250;

export const FRAMEWORKS = ['express', 'fastify'] as const;

/** Clients that each ask for about three times the limit. */
export const HOT_KEYS = ['hot-1', 'hot-2', 'hot-3', 'hot-4'];

/** A client asks for this many decisions in one request, once a second. */
export const FLOOD = 5000;

/** The README's. Each user has one login under way at a time, so only lost refunds can use it up. */
export const LOGIN = { name: 'login', limit: 5, window: '15m', lockout: '30m', skipSuccessfulRequests: true };

/** Every call is settled at a cost of 1, so only estimates that stay charged can use it up. */
export const TOKENS = { name: 'tokens', limit: 1000, window: '1m', cost: 200 };

/** An innocent client has one job at a time, so only slots that stay taken can use it up. */
export const JOBS = { name: 'jobs', algorithm: 'concurrency', limit: 4 } as const;
export const JOB_MS = 100;

/** A client that starts far more jobs than that, and hangs up on each. */
export const RUDE_KEY = 'rude';

export const LIMIT = 100;
export const WINDOW_MS = 2000;

/** The store's default. */
export const TIMEOUT_MS = 250;

export const FRAMEWORKS = ['express', 'fastify'] as const;

/** Clients that each ask for about three times the limit. */
export const HOT_KEYS = ['hot-1', 'hot-2', 'hot-3', 'hot-4'];

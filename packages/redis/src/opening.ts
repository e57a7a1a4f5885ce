import { errorMonitor, type EventEmitter } from 'node:events';

// Whether a client's first connection is still being made, and has not failed.

export interface RetryCounts {
  status: string;
  retryAttempts?: number;
  /** Sentinel's has a count of its own. */
  connector?: { retryAttempts?: number };
}

/** ioredis counts an attempt whenever a connection fails or drops. */
export function ioredisIsOpening({ status, retryAttempts, connector }: RetryCounts): boolean {
  return ['wait', 'connecting', 'connect'].includes(status) && !retryAttempts && !connector?.retryAttempts;
}

const histories = new WeakMap<object, { failed: boolean }>();

/** node-redis tells only by an event. A monitor sees it without handling it, and each client gets at most one. */
export function watchNodeRedis(client: Pick<EventEmitter, 'once'>, ready: () => boolean): () => boolean {
  if (ready()) return () => false;
  const history = histories.get(client) ?? { failed: false };
  if (!histories.has(client)) client.once(errorMonitor, () => (history.failed = true));
  histories.set(client, history);
  return () => !history.failed && !ready();
}

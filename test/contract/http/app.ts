import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { memoryStore } from 'sluicegate';
import { redisStore } from 'sluicegate/redis';
import type { Adapter, AppSetup } from './adapters';
import { listen } from './sockets';

/**
 * Starts an app whose handler obeys the request: `x-hold` keeps it waiting for `release`, `x-settle` settles a
 * cost, `x-throw` throws, and `x-status` is the status to answer with.
 */
export async function start(
  adapter: Adapter,
  stack: object | object[],
  { socketPath, ...setup }: Partial<AppSetup> & { socketPath?: string } = {},
) {
  const held: (() => void)[] = [];
  const seen = {
    arrived: 0,
    closed: 0,
    reached: [] as string[],
    infos: [] as unknown[],
    errors: [] as unknown[],
  };
  const server = await adapter.build({
    stack: [stack].flat(),
    ...setup,
    before(req, res) {
      seen.arrived++;
      res.on('close', () => seen.closed++);
      return setup.before?.(req, res);
    },
    async handle({ headers, url }, info) {
      seen.reached.push(url!);
      seen.infos.push(info);
      if (headers['x-hold']) await new Promise<void>((resolve) => held.push(resolve));
      if (headers['x-settle']) await info.settle(JSON.parse(String(headers['x-settle'])));
      if (headers['x-throw']) throw new Error('The handler failed');
      return Number(headers['x-status'] ?? 200);
    },
    onError: (error) => seen.errors.push(error),
  });
  const release = (count = held.length) => held.splice(0, count).forEach((resume) => resume());
  return Object.assign(seen, await listen(server, socketPath), { release });
}

/** A callback that gives one of the request's headers, on any adapter. */
export const header = (name: string) => (req) =>
  (req.headers ? (req.headers.get?.(name) ?? req.headers[name]) : req.req.header(name)) ?? undefined;

/** A memory store whose time moves only when told to. */
export function stoppedClock() {
  let now = 1_800_000_000_000;
  return { store: memoryStore({ clock: () => now }), advance: (ms: number) => void (now += ms) };
}

/** Makes stores on the shared Redis, each with keys of its own. Call it once, at the top of a file. */
export function useRedis() {
  let client: Redis;
  beforeAll(() => void (client = new Redis(process.env.TEST_REDIS_URL!)));
  afterAll(() => client.quit());
  return (prefix = `${randomUUID()}:`) => redisStore({ client, prefix, timeout: '10s' });
}

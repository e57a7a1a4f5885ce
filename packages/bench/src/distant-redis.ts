import type { Servers } from './servers';
import { support } from './support';

/** A Redis behind a delaying proxy. That has a process of its own, so that a busy contender cannot slow it. */
export async function startDistantRedis(roundTripMs: number): Promise<Servers> {
  const redis = await support.startRedis();
  const proxy = support.startChild(process.execPath, [__filename, String(redis.port), String(roundTripMs)]);
  const [, port] = await proxy.printed(/^Listening on (\d+)\n/m);
  return { ports: [Number(port)], stop: () => proxy.stop().then(redis.stop) };
}

if (require.main === module) {
  const [redisPort, roundTripMs] = process.argv.slice(2).map(Number) as [number, number];
  void support.startProxy(redisPort, { roundTripMs }).then(({ port }) => console.log(`Listening on ${port}`));
}

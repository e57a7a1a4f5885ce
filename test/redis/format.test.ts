// What users have in Redis must open in every later release. Never regenerate format-1.json.
import { randomUUID } from 'node:crypto';
import { createLimiter } from 'sluicegate';
import { hashTags, parseKey, readLabel, tagIndex } from '../../packages/redis/src/format';
import { redisStoreWith } from '../../packages/redis/src/store';
import stored from './format-1.json';
import { ioredis } from './helpers';

const THREE_SECONDS_LATER = 1_800_000_003_000;

test.each(stored)('format 1: $what', async ({ limit, key, value, remaining, fullInMs }) => {
  const client = ioredis(undefined, { keyPrefix: randomUUID() });
  const bytes = Buffer.from(value, 'base64');
  await client.set(key, bytes, 'EX', 60);
  const store = redisStoreWith({ client, timeout: '20s' }, { clock: () => THREE_SECONDS_LATER });
  const limiter = createLimiter({ ...limit, store });
  const [{ name, algorithm, windowMs, capacity }] = limiter.limits;

  expect(await limiter.peek('user:7', capacity)).toMatchObject({ remaining, retryAfterMs: fullInMs });
  expect(parseKey('sg:', key)).toMatchObject({ name, algorithm, key: 'user:7' });
  expect(readLabel(bytes)).toEqual({ limit: limit.limit, windowMs, capacity });
});

test('format 1: a client keeps its hash tag', () => {
  const tags = hashTags(12);
  expect(tags.join(' ')).toBe('6d 1p b 6e 1q k 6j 9 h 6k 1s i');
  expect(['user:7', '203.0.113.7', 'é'].map((key) => tags[tagIndex(key, 12)])).toEqual(['6e', '6k', '6j']);
});

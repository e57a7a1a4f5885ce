import { createHash } from 'node:crypto';
import { createLimiter } from 'sluicegate';
import { MAX_KEY_LENGTH, readKey } from './key';

test('a number and its digits are one key', () => {
  const limiter = createLimiter({ limit: 5, window: '1m' });
  expect([7, '7', 7n].map((key) => limiter.consume(key).remaining)).toEqual([4, 3, 2]);
});

test.each([
  [undefined],
  [null],
  [NaN],
  [true],
  [['a']],
  [() => 'a'],
  [{}],
  [{ id: 7 }],
  [Promise.resolve('a')],
])('%p is not a key', (key) => {
  const limiter = createLimiter({ limit: 5, window: '1m' });
  expect(() => limiter.consume(key)).toThrow(expect.objectContaining({ code: 'INVALID_KEY' }));
  expect(limiter.store.size).toBe(0);
});

test('a long key becomes its beginning and its SHA-256, once', () => {
  const key = 'é'.repeat(2 ** 19);
  const stored = readKey(key);
  expect(stored).toBe(`${'é'.repeat(32)}#${createHash('sha256').update(key).digest('base64')}`);
  expect(readKey(stored)).toBe(stored);
  expect(readKey('x'.repeat(MAX_KEY_LENGTH))).toBe('x'.repeat(MAX_KEY_LENGTH));
});

test('a function that chooses the limit sees the whole of a long key', () => {
  const token = 't'.repeat(500);
  const limit = (key) => (key === token ? 100 : 1);
  const limiter = createLimiter({ name: 'plan', limit, window: '1m' });
  expect(limiter.consume(token).remaining).toBe(99);
  expect(limiter.consume({ plan: token }).remaining).toBe(98);
});

test('a limit named like a property of every object has no key unless given one', () => {
  const limits = ['constructor', 'ip'].map((name) => ({ name, limit: 5, window: '1m' }));
  expect(createLimiter({ limits }).consume({ ip: 'a' }).limits).toHaveLength(1);
});

import { createLimiter, memoryStore } from 'sluicegate';

const FIVE = { limit: 5, window: '1m' };
const nameOf = (options) => createLimiter(options).limits[0].name;

test.each([
  [FIVE, '5-in-1min'],
  [{ limit: 10, window: 1500, algorithm: 'gcra', burst: 50 }, '10-in-1500ms-burst-50-gcra'],
  [{ limit: () => 1, window: () => 1 }, 'n-in-varying'],
  [{ limit: 2, algorithm: 'concurrency' }, '2-in-flight-concurrency'],
  [{ ...FIVE, scope: 'GET /café\n' }, 'GET /caf%C3%A9%0A 5-in-1min'],
])('an unnamed limit is named after its definition: %p', (options, name) => {
  expect(nameOf(options)).toBe(name);
});

test('identical unnamed limits are numbered for each store', () => {
  const store = memoryStore();
  const names = [store, store, memoryStore(), store].map((each) => nameOf({ ...FIVE, store: each }));
  expect(names).toEqual(['5-in-1min', '5-in-1min-2', '5-in-1min', '5-in-1min-3']);
});

test('two store objects that reach the same counters share their numbering', () => {
  const reaching = (namespace) => Object.assign(memoryStore(), { namespace });
  const names = ['a:', 'a:', 'b:'].map((namespace) => nameOf({ ...FIVE, store: reaching(namespace) }));
  expect(names).toEqual(['5-in-1min', '5-in-1min-2', '5-in-1min']);
});

test('a name cannot imitate the identity of another limit', () => {
  const [{ id }] = createLimiter({ ...FIVE, name: 'a:sw:1min {x}' }).limits;
  expect(id).toBe('a%3Asw%3A1min%20%7Bx%7D:sw:1min');
});

test.each([
  [{}, { limit: 6 }, 'with limit 5, not 6'],
  [{ algorithm: 'gcra' }, { burst: 9 }, 'with burst 5, not 9'],
  [{ algorithm: 'count-min' }, { error: 0.1 }, 'a sketch of another size'],
])('one identity declared twice, as %p and then with %p, is an error', (first, change, message) => {
  const options = { ...FIVE, ...first, name: 'api', store: memoryStore() };
  createLimiter(options);
  createLimiter(options);
  expect(() => createLimiter({ ...options, ...change })).toThrow(
    expect.objectContaining({ code: 'CONFLICTING_LIMITS', message: expect.stringContaining(message) }),
  );
});

test('one limiter cannot list a name twice', () => {
  const limits = ['1m', '1h'].map((window) => ({ name: 'ip', limit: 1, window }));
  expect(() => createLimiter({ limits })).toThrow('limits has two named "ip"');
});

import { join } from 'node:path';
import { createLimiter, memoryStore } from 'sluicegate';
import { wrapStore } from 'sluicegate/internal';
import ts from 'typescript';

const TWO = { limit: 2, window: '1m' };
const coded = (code) => expect.objectContaining({ code });
const frozen = () => memoryStore({ clock: () => 0 });

function remote() {
  const inner = frozen();
  return wrapStore(inner, async (op) => inner.apply(op));
}

afterEach(() => jest.restoreAllMocks());

describe('answers', () => {
  test('are plain values in memory', () => {
    const limiter = createLimiter({ ...TWO, name: 'api', store: frozen() });
    const shared = { name: 'api', limit: 2, resetMs: 60_000, delayMs: 0, degraded: false };
    const admitted = { ...shared, allowed: true, used: 2, remaining: 0, retryAfterMs: 0, refusedBy: [] };
    const refused = {
      ...admitted,
      allowed: false,
      retryAfterMs: 60_000,
      reason: 'limit',
      refusedBy: ['api'],
    };
    expect({ ...limiter.consume('k', 2) }).toEqual(admitted);
    expect({ ...limiter.consume('k') }).toEqual(refused);
  });

  test('are always promises on a remote store, for mistakes and idle calls too', async () => {
    const limiter = createLimiter({ ...TWO, store: remote() });
    await expect(limiter.consume('k', -1)).rejects.toEqual(coded('INVALID_COST'));
    await expect(limiter.peek(undefined)).rejects.toEqual(coded('INVALID_KEY'));
    await expect(limiter.block('k', 'ages')).rejects.toEqual(coded('INVALID_OPTION'));
    const refusal = await limiter.consume('k', 3);
    for (const call of ['refund', 'release', 'settle'])
      await expect(limiter[call](refusal)).resolves.toBeUndefined();
  });

  test('have types that say which', () => {
    const file = join(__dirname, 'usage.ts');
    const source = `
      import { createLimiter, memoryStore, type Decision, type Store } from '..';
      declare const remote: Store<true>;
      const base = { limit: 1, window: '1m' };
      const a: Decision = createLimiter(base).consume('k');
      const b: Decision = createLimiter({ limits: [base], store: memoryStore() }).consume('k');
      const c: Decision = createLimiter({ ...base, limit: (key) => key.length }).consume('k');
      const d: Promise<Decision> = createLimiter({ ...base, store: remote }).consume('k');
      const e: Promise<number> = createLimiter(base).wrap((n: number) => n, { key: (n) => n })(1);
      createLimiter<{ n: number }>({ ...base, limit: (_, { n }) => n }).consume('k', 1, { context: { n: 1 } });
      // @ts-expect-error
      createLimiter({ ...base, store: remote }).consume('k').allowed;
      // @ts-expect-error
      createLimiter({ ...base, limit: async () => 1 }).consume('k').allowed;
      // @ts-expect-error
      createLimiter({ limits: [{ ...base, window: async () => 1 }] }).consume('k').allowed;
      const f: Decision = createLimiter({ limits: [{ ...base, cost: (key) => key.length, anchor: () => new Date() }] }).consume('k');
      // @ts-expect-error
      createLimiter({ limits: [{ ...base, cost: async () => 1 }] }).consume('k').allowed;
      // @ts-expect-error
      createLimiter({ ...base, anchor: async () => new Date() }).consume('k').allowed;
      // @ts-expect-error
      createLimiter({ ...base, algorithm: 'bucket' });`;
    const options = { strict: true, module: ts.ModuleKind.Node16, lib: ['lib.es2023.d.ts'], types: [] };
    const host = ts.createCompilerHost(options);
    const { readFile } = host;
    host.readFile = (name) => (name === file ? source : readFile(name));
    const program = ts.createProgram([file], options, host);
    expect(ts.formatDiagnostics(program.getSemanticDiagnostics(program.getSourceFile(file)), host)).toBe('');
  });
});

describe('mistakes in a call', () => {
  test('a cost may be digits, and a fraction is an error that says what to do', () => {
    const limiter = createLimiter(TWO);
    expect(() => limiter.consume('k', 0.5)).toThrow('not 0.5; round it, or count in a smaller unit');
    expect(limiter.consume('k', '2')).toMatchObject({ allowed: true, remaining: 0 });
  });

  test.each(['refund', 'release', 'settle'])('%s takes only a decision of this limiter', (call) => {
    const limiter = createLimiter(TWO);
    const other = createLimiter({ limit: 9, window: '1h' });
    const foreign = other.consume('k');
    for (const value of ['k', undefined, Promise.resolve(), { ...limiter.consume('k') }, foreign]) {
      expect(() => limiter[call](value)).toThrow(/^decision must be the awaited result/);
    }
    other.refund(foreign);
    expect(other.peek('k').remaining).toBe(9);
  });

  test('a receipt from an identical limiter with a store of its own credits nothing', () => {
    const [a, b] = [0, 1].map(() => createLimiter({ ...TWO, store: frozen() }));
    b.consume('k');
    b.refund(a.consume('k'));
    expect(b.peek('k').remaining).toBe(1);
  });
});

describe('costs by name', () => {
  const requests = { name: 'requests', limit: 10, window: '1m', cost: 1 };
  const tokens = { name: 'tokens', limit: 1000, window: '1m', cost: (_key, count) => count };
  const slots = { name: 'slots', algorithm: 'concurrency', limit: 5 };
  const sketch = { name: 'sketch', algorithm: 'count-min', limit: 5, window: '1m', error: 0.1, cost: 1 };
  const used = (limiter) => limiter.usage('k').map((each) => each.used);

  test('one number settles the one limit whose cost is not fixed', () => {
    const limiter = createLimiter({ limits: [requests, tokens, slots] });
    limiter.settle(limiter.consume('k', 1, { context: 50 }), 900);
    expect(used(limiter)).toEqual([1, 900, 1]);
  });

  test('settle passes over a limit that did not apply', () => {
    const limiter = createLimiter({ limits: [requests, tokens] });
    limiter.settle(limiter.consume({ requests: 'k' }), { requests: 3, tokens: 900 });
    expect(used(limiter)).toEqual([3, 0]);
  });

  test.each([
    [{ tokns: 1 }, 'INVALID_COST', 'No limit is named "tokns", only "requests", "tokens", "slots"'],
    [{ requests: 2, tokens: -1 }, 'INVALID_COST', 'not -1'],
    [{ slots: 1 }, 'UNSUPPORTED', 'counts slots'],
    [Promise.resolve(5), 'INVALID_COST', 'not an object'],
    [null, 'INVALID_COST', 'not null'],
  ])('settle at %p is an error that leaves the decision open', (cost, code, message) => {
    const limiter = createLimiter({ limits: [requests, tokens, slots] });
    const decision = limiter.consume('k', 1, { context: 50 });
    expect(() => limiter.settle(decision, cost)).toThrow(coded(code));
    expect(() => limiter.settle(decision, cost)).toThrow(message);
    limiter.refund(decision);
    expect(used(limiter)).toEqual([0, 0, 0]);
  });

  test.each([
    [['k', 5], 'INVALID_COST'],
    [['k', { tokens: 0.5 }], 'INVALID_COST'],
    [['k', { tokens: 1e13 }], 'INVALID_COST'],
    [['k', { tokens: 5, tokns: 5 }], 'INVALID_COST'],
    [[{ tokens: 'k' }, undefined], 'INVALID_COST'],
    [[{ requests: 'k' }, { tokens: 5 }], 'INVALID_KEY'],
    [['k', { tokens: 5, slots: 1 }], 'UNSUPPORTED'],
    [['k', { tokens: 5, sketch: -1 }], 'UNSUPPORTED'],
    [['k', { tokens: 5 }, { plan: 'pro' }], 'UNKNOWN_OPTION'],
  ])('adjust(...%j) is an error that changes nothing', (args, code) => {
    const limiter = createLimiter({ limits: [requests, tokens, slots, sketch] });
    expect(() => limiter.adjust(...args)).toThrow(coded(code));
    expect(used(limiter)).toEqual([0, 0, 0, 0]);
  });

  test('one amount will do where only one limit has a key', () => {
    const limiter = createLimiter({ limits: [requests, tokens] });
    limiter.adjust({ requests: 'k' }, 4);
    expect(used(limiter)).toEqual([4, 0]);
  });

  test('a cost function that gives nonsense charges nothing', () => {
    const limiter = createLimiter({ limits: [requests, tokens] });
    expect(() => limiter.consume('k')).toThrow(coded('INVALID_COST'));
    expect(limiter.store.size).toBe(0);
  });
});

describe('limits chosen per request', () => {
  test('get the key and the context, and may be async', async () => {
    const limit = jest.fn(async (_key, plan) => plan.limit);
    const limiter = createLimiter({ limit, window: (_key, plan) => plan.window, store: frozen() });
    const context = { limit: '10', window: '1h' };
    expect(await limiter.consume(7, 1, { context })).toMatchObject({ remaining: 9, resetMs: 3_600_000 });
    expect(limit.mock.calls).toEqual([['7', context]]);
  });

  test('may be unlimited', () => {
    const limiter = createLimiter({ limit: () => Infinity, window: '1m' });
    expect(limiter.consume('k', 1e9).allowed).toBe(true);
  });

  test('charge nothing if a function fails or gives nonsense', async () => {
    const limiter = createLimiter({ limits: [TWO, { limit: (_key, choose) => choose(), window: '1m' }] });
    expect(() => limiter.consume('k', 1, { context: () => undefined })).toThrow(/^limit must be/);
    const context = () => Promise.reject(new Error('No database'));
    await expect(limiter.consume('k', 1, { context })).rejects.toThrow('No database');
    expect(limiter.store.size).toBe(0);
  });
});

describe('dryRun', () => {
  test('counts and reports, and refuses nobody', async () => {
    const limiter = createLimiter({ ...TWO, dryRun: true, name: 'api' });
    const seen = [];
    limiter.on('decision', ({ decision }) => seen.push(decision.dryRun));
    expect(limiter.consume('k', 2)).toMatchObject({ allowed: true, remaining: 0, reason: undefined });
    const excused = { allowed: true, dryRun: true, reason: 'limit', refusedBy: ['api'] };
    expect(limiter.consume('k')).toMatchObject(excused);
    expect(limiter.peek('k')).toMatchObject(excused);
    expect(await limiter.wait('k')).toMatchObject(excused);
    expect(await limiter.wrap(() => 'ran', { key: 'k' })()).toBe('ran');
    expect(seen).toEqual([undefined, true, true, true]);
  });

  test('delays nobody', () => {
    const limiter = createLimiter({ ...TWO, algorithm: 'leaky-bucket', dryRun: true });
    expect([0, 1].map(() => limiter.consume('k').delayMs)).toEqual([0, 0]);
  });

  test('frees no slot for a request that it only let through', () => {
    const limiter = createLimiter({ algorithm: 'concurrency', limit: 1, dryRun: true });
    limiter.consume('k');
    limiter.release(limiter.consume('k'));
    expect(limiter.peek('k').remaining).toBe(0);
  });
});

describe('events', () => {
  test('decision comes once for each consume, until the listener is removed', () => {
    const listener = jest.fn();
    let stop;
    const limiter = createLimiter({ ...TWO, observe: (made) => (stop = made.on('decision', listener)) });
    const decision = limiter.consume('k');
    limiter.peek('k');
    stop();
    limiter.consume('k');
    expect(listener.mock.calls).toEqual([[{ decision, durationMs: expect.any(Number) }]]);
  });

  test('lockout comes when one starts, and names the limit and its key', () => {
    const account = { name: 'account', limit: 1, window: '1m', lockout: '1h' };
    const limiter = createLimiter({ limits: [{ ...TWO, name: 'ip' }, account] });
    const listener = jest.fn();
    limiter.on('lockout', listener);
    const lengths = [0, 1, 2].map(() => limiter.consume({ ip: 'a', account: 'ann' }).lockoutMs);
    expect(lengths).toEqual([undefined, 3_600_000, undefined]);
    expect(listener.mock.calls).toEqual([[{ name: 'account', key: 'ann', durationMs: 3_600_000 }]]);
  });

  test('an event that does not exist is an error, not silence', () => {
    expect(() => createLimiter(TWO).on('refused', jest.fn())).toThrow(/^event must be one of "decision"/);
    expect(() => createLimiter(TWO).on('decision')).toThrow(/^listener must be a function/);
  });

  test('a listener that throws or rejects affects no request, and is reported once', async () => {
    const warning = jest.spyOn(process, 'emitWarning').mockImplementation(() => undefined);
    const limiter = createLimiter(TWO);
    const later = jest.fn();
    limiter.on('decision', () => JSON.parse('{'));
    limiter.on('decision', async () => JSON.parse('{'));
    limiter.on('decision', later);
    expect([0, 1].map(() => limiter.consume('k').allowed)).toEqual([true, true]);
    await new Promise(setImmediate);
    expect(later).toHaveBeenCalledTimes(2);
    expect(warning.mock.calls.map(([, { code }]) => code)).toEqual(['LISTENER_FAILED', 'LISTENER_FAILED']);
  });
});

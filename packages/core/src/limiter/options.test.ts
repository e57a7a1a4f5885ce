import { createLimiter, memoryStore, SluicegateError } from 'sluicegate';

const limitOf = (options) => createLimiter({ limit: 5, window: '1m', ...options }).limits[0];

function errorOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(SluicegateError);
    return error;
  }
  throw new Error('It did not throw');
}

describe('options as people write them', () => {
  test.each([100, '100', ' 100\r\n', '1e2', 100n])('limit %p is 100', (limit) => {
    expect(limitOf({ limit }).limit).toBe(100);
  });

  test.each([900_000, '900000', '15m', '15 minutes', '15 Minutes', ' 15min\r\n', '0.25h', '900s'])(
    'window %p is 15 minutes',
    (window) => expect(limitOf({ window })).toMatchObject({ windowMs: 900_000, id: '5-in-15min:sw:15min' }),
  );

  test('a duration is rounded to whole milliseconds', () => {
    expect(limitOf({ window: '1.1s' }).windowMs).toBe(1100);
    expect(limitOf({ window: 1000 / 3 }).windowMs).toBe(333);
  });

  test('flags may be text', () => {
    expect(limitOf({ algorithm: 'fixed-window', align: 'true' }).align).toBe(true);
    expect(createLimiter({ limit: 0, window: 1, dryRun: 'false' }).consume('k').allowed).toBe(false);
  });

  test('undefined is unset, even for an option that does not exist or apply', () => {
    const unset = { algorithm: undefined, burst: undefined, store: undefined, nonsense: undefined };
    expect(limitOf(unset).algorithm.name).toBe('sliding-window');
  });

  test('a limit is frozen', () => expect(Object.isFrozen(limitOf({}))).toBe(true));
});

describe('bad options fail at start-up, naming the option and the value', () => {
  const fixed = { algorithm: 'fixed-window' };
  const monthly = { ...fixed, window: undefined, calendar: 'month' };
  const listed = { limit: undefined, window: undefined };
  test.each([
    [{ limit: NaN }, 'limit', 'NaN'],
    [{ limit: -1 }, 'limit', '-1'],
    [{ limit: '' }, 'limit', '""'],
    [{ limit: 'abc' }, 'limit', '"abc"'],
    [{ limit: '1,000' }, 'limit', '"1,000"'],
    [{ limit: 1.5 }, 'limit', '1.5'],
    [{ limit: Infinity }, 'limit', 'Infinity'],
    [{ limit: true }, 'limit', 'true'],
    [{ limit: null }, 'limit', 'null'],
    [{ limit: undefined }, 'limit', 'undefined'],
    [{ window: 0 }, 'window', 'not 0'],
    [{ window: '-5s' }, 'window', '"-5s"'],
    [{ window: '' }, 'window', '""'],
    [{ window: 'soon' }, 'window', '"soon"'],
    [{ window: '1M' }, 'window', 'for months use calendar'],
    [{ window: '1 month' }, 'window', 'for months use calendar'],
    [{ window: Infinity }, 'window', 'Infinity'],
    [{ window: undefined }, 'window', 'undefined'],
    [{ algorithm: 'token_bucket' }, 'algorithm', '"token-bucket"'],
    [{ algorithm: 'constructor' }, 'algorithm', '"constructor"'],
    [{ algorithm: 'gcra', burst: 0 }, 'burst', 'not 0'],
    [{ name: 'é' }, 'name', '"é"'],
    [{ name: 'a\nb' }, 'name', '"a\\nb"'],
    [{ scope: 7 }, 'scope', '7'],
    [{ lockout: 'long' }, 'lockout', '"long"'],
    [{ lockout: { duration: '1h', max: '1m' } }, 'lockout.max', '"1m"'],
    [{ lockout: { duration: '1m', max: '1h', factor: 0.5 } }, 'lockout.factor', '0.5'],
    [{ ...fixed, calendar: 'day' }, 'window', '"1m"'],
    [{ ...fixed, window: undefined, calendar: 'year' }, 'calendar', '"year"'],
    [{ ...fixed, anchor: '2027-01-15' }, 'anchor', 'unless calendar'],
    [{ ...monthly, calendar: 'day', anchor: '2027-01-15' }, 'anchor', `'week' or 'month'`],
    [{ ...monthly, anchor: '2027-02-30' }, 'anchor', '"2027-02-30"'],
    [{ ...monthly, anchor: '2027-01-15T25:00' }, 'anchor', '"2027-01-15T25:00"'],
    [{ ...monthly, anchor: '01/02/2027' }, 'anchor', '"01/02/2027"'],
    [{ ...monthly, anchor: 15 }, 'anchor', '15'],
    [{ ...monthly, anchor: new Date(NaN) }, 'anchor', 'a valid Date'],
    [{ ...monthly, anchor: 'soon', timeZone: () => 'UTC' }, 'anchor', '"soon"'],
    [{ ...monthly, anchor: () => undefined, timeZone: 'Mars/Base' }, 'timeZone', '"Mars/Base"'],
    [{ ...listed, limits: [{ limit: 1, window: 1, dryRun: 'yes' }] }, 'dryRun', '"yes"'],
    [{ ...fixed, window: undefined, calendar: 'day', timeZone: 'Mars/Base' }, 'timeZone', '"Mars/Base"'],
    [{ ...fixed, timeZone: 'UTC' }, 'timeZone', '"UTC"'],
    [{ algorithm: 'count-min', confidence: 99 }, 'confidence', '99'],
    [{ algorithm: 'count-min', error: 0 }, 'error', 'not 0'],
    [{ dryRun: 'yes' }, 'dryRun', '"yes"'],
    [{ maxQueue: -1 }, 'maxQueue', '-1'],
    [{ observe: 1 }, 'observe', '1'],
    [{ store: memoryStore }, 'store', 'a function'],
    [{ ...listed, limits: [] }, 'limits', 'a list of 0'],
    [{ limits: [{ limit: 1, window: 1 }] }, 'limit', 'on each of limits'],
    [{ ...listed, limits: [{ limit: 1, window: 1 }, { limit: 1 }] }, 'window', 'undefined (in limits[1])'],
  ])('%p', (options, option, shown) => {
    const error = errorOf(() => limitOf(options));
    expect(error).toMatchObject({ code: 'INVALID_OPTION', option });
    expect(error.message).toContain(option);
    expect(error.message).toContain(shown);
  });

  test.each([
    [{ widow: '1m' }, 'widow'],
    [{ lockout: { duration: 1, max: 2, facter: 3 } }, 'facter'],
    [{ ...listed, limits: [{ limit: 1, window: 1, nmae: 'a' }] }, 'nmae'],
  ])('misspelt: %p', (options, option) => {
    const error = errorOf(() => limitOf(options));
    expect(error).toMatchObject({ code: 'UNKNOWN_OPTION', option, message: expect.stringContaining(option) });
  });

  test.each([
    [{ burst: 10 }, 'burst'],
    [{ align: true }, 'align'],
    [{ algorithm: 'concurrency' }, 'window'],
    [{ algorithm: 'count-min', lockout: '1m' }, 'lockout'],
    [{ algorithm: 'count-min', window: () => 1 }, 'window'],
  ])('cannot work together: %p', (options, option) => {
    expect(errorOf(() => limitOf(options))).toMatchObject({ code: 'UNSUPPORTED', option });
  });

  test('an option of one algorithm names it', () => {
    expect(() => limitOf({ calendar: 'month' })).toThrow(`it needs algorithm: 'fixed-window'`);
  });

  test.each([
    [{ maxKeys: 0 }, 'maxKeys'],
    [{ clock: 5 }, 'clock'],
    [{ clock: () => new Date() }, 'clock'],
    [{ maxkeys: 5 }, 'maxkeys'],
  ])('memoryStore(%p)', (options, option) => {
    expect(errorOf(() => memoryStore(options)).option).toBe(option);
  });

  test('no options at all', () => {
    expect(errorOf(() => createLimiter()).message).toBe(
      'the options of a limiter must be an object, not undefined',
    );
  });

  test('a message is one short line, and shows nothing from inside an object', () => {
    expect(errorOf(() => limitOf({ limit: 'x\n'.repeat(1e5) })).message).toMatch(/^.{1,200}$/);
    expect(errorOf(() => limitOf({ store: { password: 'hunter2' } })).message).not.toContain('hunter2');
  });
});

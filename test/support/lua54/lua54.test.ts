// A script that passes under this client proves nothing unless the client behaves as a server does.
import { createHash, randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { Lua54Redis } from '.';

const redis = new Redis(process.env.TEST_REDIS_URL!);
const lua54 = new Lua54Redis(process.env.TEST_REDIS_URL!);
afterAll(() => [redis, lua54].forEach((client) => client.disconnect()));

const BYTES = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const run = (client, script) => client.evalBuffer(script, 2, randomUUID(), randomUUID(), BYTES, 'é', 7);

/** Returns values whole, where a reply would cut a number to an integer. */
const exactly = (values) => `
  local all = { ${values} }
  for i, each in ipairs(all) do all[i] = type(each) == 'number' and string.format('%.17g', each) or each end
  return all`;

test.each([
  'ARGV[1], ARGV[2], ARGV[3], #KEYS, unpack({ 1, 2 })',
  `struct.pack('<BHI3I5I6I7I8I', 257, 65537, 2 ^ 24 + 5, 1800000000123, 2 ^ 50 + 1, 2 ^ 53, 2 ^ 63 + 2048, -2)`,
  `struct.pack('<I2i3I0I1', 7.9, -7.9, 5, '12'), struct.pack('>I3 H d', 66051, 258, 0.1)`,
  `struct.pack('<c3c0scxdf', 'abcd', 'whole', 'ended', 'yz', 1 / 3, 0.5)`,
  `struct.unpack('<BHI3I5I6I0Ii3b', ARGV[1], 200)`,
  `struct.unpack('>I8i8hdf', ARGV[1], 200)`,
  `struct.unpack('<Bc0c2xs', '\\3abcde-fg\\0h')`,
  `struct.size('<BHI3dc5')`,
  `unpack(cjson.decode('[1, -2.5, 1e12, 9007199254740991, 1e300, "\\\\u00e9\\\\n\\\\ud83d\\\\ude00", true]'))`,
  `cjson.decode('{"a": {"err": [null]}}').a.err[1] == cjson.null, cjson.decode('"' .. ARGV[2] .. '"')`,
  `redis.call('SET', KEYS[1], ARGV[1], 'PX', 6e4).ok, redis.call('MGET', KEYS[1], KEYS[2])`,
  `redis.call('GET', KEYS[1]) == false, redis.call('STRLEN', KEYS[1]), #redis.call('TIME')`,
  ...['1.0', '9e15', '1.5', '2 ^ 53'].map(
    (number) => `redis.call('SET', KEYS[1], ${number}, 'EX', 60), redis.call('GET', KEYS[1])`,
  ),
  `redis.pcall('GETRANGE', KEYS[1], 0, 1.5).err:match('not an integer')`,
])('gives what Redis gives for %s', async (values) => {
  expect(await run(lua54, exactly(values))).toEqual(await run(redis, exactly(values)));
});

test('turns a result into a reply as Redis does', async () => {
  const script = `return { 1.9, -1.9, true, false, 'a', { ok = 'FINE' }, { {} }, nil, 'lost' }`;
  expect(await lua54.eval(script, 0)).toEqual([1, -1, 1, null, 'a', 'FINE', [[]]]);
  expect(await redis.eval(script, 0)).toEqual([1, -1, 1, null, 'a', 'FINE', [[]]]);
});

test.each([
  [`struct.unpack('<d', 'short')`, /data string too short/],
  [`struct.unpack('<B', 'a', 0)`, /offset must be 1 or greater/],
  [`struct.unpack('<s', 'a')`, /unfinished string/],
  [`struct.pack('<c4', 'abc')`, /string too short/],
  [`struct.pack('<dd', 1)`, /bad argument #3/],
  [`struct.pack('<q', 1)`, /invalid format option/],
  [`cjson.decode('"\\\\ud83d"')`, /invalid unicode escape/],
  [`redis.call('SET', KEYS[1], 'a', 'PX', 1.5)`, /not an integer/],
  [`redis.call('SET', KEYS[1], nil)`, /must be strings or integers/],
  [`leaked = 1`, /readonly table|create global/],
  [`return require`, /nonexistent global variable 'require'/],
  [`return { err = 'MINE it failed' }`, /MINE it failed/],
  [`return (`, /user_script:1/],
])('fails as Redis does on %s', async (script, message) => {
  await expect(run(redis, script)).rejects.toThrow(message);
  await expect(run(lua54, script)).rejects.toThrow(message);
});

test('is Lua 5.4, with integers from cjson and floats from struct', async () => {
  const script = `return { _VERSION, math.type(cjson.decode('[3]')[1]), tostring((struct.unpack('B', 'a'))) }`;
  expect(await lua54.eval(script, 0)).toEqual(['Lua 5.4', 'integer', '97.0']);
});

test.each([
  [`return string.format('%d', 1.5)`, /no integer representation/],
  [`return redis.call('GETRANGE', KEYS[1], '0', 2 ^ 3 .. '')`, /not an integer/],
  [`return redis.call('MGET', KEYS[1], 'another')`, /undeclared key: another/],
])('is stricter than Redis on %s', async (script, message) => {
  await run(redis, script);
  await expect(run(lua54, script)).rejects.toThrow(message);
});

test('knows a script by its digest once it has run, and runs one at a time, in order', async () => {
  const script = `
    local count = (redis.call('GET', KEYS[1]) or 0) + 1
    redis.call('SET', KEYS[1], count, 'EX', 60)
    return count`;
  const [sha, key] = [createHash('sha1').update(script).digest('hex'), randomUUID()];
  await expect(lua54.evalshaBuffer(sha, 1, key)).rejects.toThrow('NOSCRIPT');
  const counts = [lua54.evalBuffer(script, 1, key), ...[2, 3, 4].map(() => lua54.evalshaBuffer(sha, 1, key))];
  expect(await Promise.all(counts)).toEqual([1, 2, 3, 4]);
});

import { inspect } from 'node:util';
import { Redis } from 'ioredis';
import { assumed, Decision, defineLimit, sized } from 'sluicegate/internal';
import { redisStoreWith } from '../../../packages/redis/src/store';
import { Lua54Redis } from '../../support/lua54';
import { Clock, STORES, uniquePrefix } from './stores';

/** For a longer hunt: TWIN_SEEDS=500 npx jest test/contract/stores/twins --testTimeout 600000 */
const SEEDS = Number(process.env.TWIN_SEEDS ?? 6);

const client = new Redis(process.env.TEST_REDIS_URL!);
const lua54 = new Lua54Redis(process.env.TEST_REDIS_URL!);
afterAll(() => [client, lua54].forEach((each) => each.disconnect()));

/** Each of its commands is a round trip, so it plays fewer games. */
const UNDER_LUA_54 = {
  ...STORES[1],
  name: 'The script under Lua 5.4',
  slow: true,
  open: (clock) =>
    redisStoreWith(
      { client: lua54, prefix: uniquePrefix(), timeout: '60s', lease: '99y' },
      { clock: clock.read, denyCache: false },
    ),
};

function dice(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  const below = (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return { below, oneIn: (n) => below(n) === 0, pick: (...items) => items[below(items.length)] };
}

const AMOUNTS = [0, 1, 3, 10, 10, 100, 101, 255, 300, 70_000, 2 ** 32, 1e12];
const WINDOWS = [7, 255, 1000, 1000, 65_536, 900_000, 2 ** 24, 6e9];

const { calendar: OTHER_CALENDAR } = defineLimit({ algorithm: 'fixed-window', limit: 1, calendar: 'week' });

function randomLimit({ pick, oneIn }, algorithm, name) {
  const options = { name, algorithm, limit: pick(...AMOUNTS.slice(1)) };
  if (algorithm === 'concurrency') return defineLimit(options);
  const window = pick(...WINDOWS);
  const lockout = pick(undefined, undefined, window / 3, {
    duration: window / 2,
    max: window * 3,
    factor: 1.5,
  });
  const burst = /bucket|gcra/.test(algorithm) ? pick(undefined, 1, 20) : undefined;
  const period =
    algorithm === 'fixed-window' && oneIn(2)
      ? pick(
          { window, align: true },
          { calendar: 'day', timeZone: 'Asia/Kathmandu' },
          { calendar: pick('week', 'month'), timeZone: 'Europe/Berlin', anchor: '2026-10-31T02:30' },
        )
      : { window };
  return defineLimit({ ...options, ...period, lockout, burst });
}

/** The same limit, as another plan or a later deploy would have it. */
function changed({ pick, oneIn }, limit) {
  const fixedWindow = limit.algorithm.holdsSlots || limit.calendar || oneIn(2);
  return sized(
    { ...limit, varies: oneIn(2), calendar: limit.calendar && pick(limit.calendar, OTHER_CALENDAR) },
    pick(...AMOUNTS),
    fixedWindow ? limit.windowMs : pick(...WINDOWS),
  );
}

function summary({ charge: { limit, key, cost }, reason = 'admitted' }) {
  return `[${limit.id} ${limit.limit}/${limit.windowMs} ${key} ${cost} ${reason}]`;
}

describe.each([...STORES.slice(1), UNDER_LUA_54])('$name decides as memory does', (subject) => {
  const seeds = subject.slow ? Math.ceil(SEEDS / 6) : SEEDS;
  /** A repeated refusal has the right verdict, but figures that are up to a second old. */
  const view = (decision) =>
    subject.repeatsRefusals && !decision.allowed
      ? 'refused'
      : [decision, ...decision.limits].map((part) => ({ ...part, refundable: !!Decision.receiptOf(part) }));

  /** `step` makes one call on both stores. Steps between two `agree`s travel to Redis together. */
  function pair(seed, limits) {
    const clock = new Clock();
    const stores = [STORES[0], subject].map(({ open }) => open(clock));
    for (const store of stores) for (const limit of limits) store.declare(limit);
    const admissions = [];
    const history = [];
    let calls = [];

    function step(kind, chargesFor, fields = {}) {
      const [expected, answer] = stores.map((store, side) =>
        store.apply({ kind, charges: chargesFor(side), ...fields }),
      );
      calls.push({ kind, fields, expected, answer });
    }

    function giveBack(index, share) {
      const [both] = admissions.splice(index, 1);
      const back = ({ charge }) => (charge.limit.algorithm.holdsSlots ? 1 : share) * charge.cost;
      if (both)
        step('refund', (side) =>
          both[side].limits.map((part) => Decision.redeem(part, Math.floor(back(part)))),
        );
    }

    async function agree() {
      for (const { kind, fields, expected, answer } of calls) {
        const actual = await answer;
        history.push([clock.now, kind, JSON.stringify(fields), ...expected.limits.map(summary)].join(' '));
        if (JSON.stringify(view(actual)) !== JSON.stringify(view(expected))) {
          const where = { seed, step: history.length, last: history.slice(-8) };
          throw new Error(
            inspect({ ...where, expected: view(expected), actual: view(actual) }, { breakLength: 300 }),
          );
        }
        if (kind === 'consume' && expected.allowed) admissions.push([expected, actual]);
      }
      calls = [];
    }

    /** The size of a key's value. It must have an expiry. */
    async function stored(limit, key) {
      const format = /:s[wl]:/.test(limit.id) ? 2 : 1;
      const name = `${stores[1].namespace}${format}:${limit.id}:${key}`;
      const [[, value], [, ttlMs]] = await client.multi().getBuffer(name).pttl(name).exec();
      if (value === null) return 0;
      expect(ttlMs).toBeGreaterThan(0);
      return value.length;
    }

    return { clock, step, giveBack, agree, stored, admissions, history };
  }

  async function play(seed, algorithms) {
    const random = dice(seed);
    const { below, oneIn, pick } = random;
    // A repeated refusal does not reach the store, so it does not apply new terms to a key.
    const asksAlways = !subject.repeatsRefusals;
    const waits = asksAlways && seed % 2 === 1;
    const limits = algorithms(random).map((algorithm, i) => ({
      ...randomLimit(random, algorithm, `limit${i}`),
      dryRun: oneIn(8),
    }));
    const { clock, step, giveBack, agree, stored, admissions, history } = pair(seed, limits);

    for (let turn = 0; turn < 70; turn++) {
      const index = below(limits.length);
      const windowMs = limits[index].windowMs || 1000;
      // The deny cache shares the tests' clock, and outside them has one that never goes back.
      const rare = pick(windowMs, windowMs - 1, below(2 * windowMs), asksAlways ? -below(windowMs) : 0);
      clock.pass(
        pick(0, 1, below(windowMs / 100), below(windowMs / 20), below(windowMs / 5), oneIn(2) ? 0 : rare),
      );
      if (oneIn(25) && asksAlways) limits[index] = changed(random, limits[index]);

      // A batch of 32 charges is sent before the turn ends.
      const large = oneIn(8);
      for (let call = large ? 18 + below(24) : below(4); call >= 0; call--) {
        const share = pick(0, 0, 0, 0.02, 0.1, 0.3, oneIn(4) ? 1.2 : 0);
        const unit = oneIn(15) ? 0 : 1;
        const applying = limits.filter((_, i) => i === index || !oneIn(4));
        const ask = (kind, fields?, chosen = applying) => {
          const charges = chosen.map((limit) => {
            const cost = Math.floor(share * limit.capacity) || unit;
            // Only an attempt is sure to come with a request to choose amounts by.
            const given = kind !== 'consume' && oneIn(2) ? assumed(limit) : limit;
            return { limit: given, key: pick('a', 'a', 'a', 'b'), cost };
          });
          if (charges.length > 0) step(kind, () => charges, fields);
        };
        const timed = applying.filter((limit) => !limit.algorithm.holdsSlots);
        const patienceMs = pick(0, below(windowMs), Infinity);
        const roll = below(100);
        if (waits && roll < 30) {
          const { id, capacity } = pick(...limits);
          const units = Math.min(1e12, pick(0, 1, 2, 7, below(capacity), 3 * capacity));
          const booking = oneIn(4)
            ? undefined
            : { limitId: id, units, forMs: pick(1000, below(2 * windowMs)) };
          ask(oneIn(8) ? 'peek' : 'consume', { booker: pick(1, 2, 2 ** 45), booking, patienceMs });
        } else if (roll < 43) ask('consume');
        else if (roll < 53) ask('consume', { provisional: true });
        else if (roll < 60) ask('consume', { patienceMs, maxDelayMs: patienceMs });
        else if (roll < 64) ask('consume', { leadMs: below(windowMs / 4) });
        else if (roll < 71) ask('peek', { forUsage: roll < 67 });
        else if (roll < 87)
          giveBack(admissions.length - 1 - below(pick(1, 3, admissions.length)), pick(1, 1, 0.5, 0));
        else if (roll < 91) ask('force', {}, timed);
        else if (roll < 94) ask('credit', {}, timed);
        else if (roll < 96) ask('block', { forMs: below(windowMs / 3) });
        else if (roll < 97) ask('unblock');
        else if (roll < 98) ask('renew', { least: below(2) });
        else ask('reset');
      }
      await agree();
      if (large) await Promise.all(limits.flatMap((limit) => [stored(limit, 'a'), stored(limit, 'b')]));
    }
    expect(history.length).toBeGreaterThan(70);
  }

  test.each(subject.algorithms)('%s, step by step', async (algorithm) => {
    const offset = subject.algorithms.indexOf(algorithm) * 10_000;
    for (let seed = 1; seed <= seeds; seed++) await play(offset + seed, () => [algorithm]);
  });

  test('three limits at once, step by step', async () => {
    const anyThree = ({ pick }) => [0, 1, 2].map(() => pick(...subject.algorithms));
    for (let seed = 1; seed <= 3 * seeds; seed++) await play(seed, anyThree);
  });

  // Only the script has code of its own for long logs.
  if (subject.repeatsRefusals || subject.callsEngine) return;

  test('a log too long to be read whole, step by step', async () => {
    for (let seed = 1; seed <= SEEDS / 6; seed++) {
      const { below, oneIn, pick } = dice(seed);
      let limit = defineLimit({
        algorithm: 'sliding-log',
        limit: 1500,
        window: 4000,
        lockout: pick(undefined, 5),
      });
      const other = defineLimit({ algorithm: 'gcra', limit: 1, window: 50 });
      const { clock, step, giveBack, agree, stored, admissions } = pair(seed, [limit, other]);
      let longTurns = 0;
      const charge = (each, cost) => ({ limit: each, key: 'k', cost });
      for (let turn = 0; turn < (subject.slow ? 900 : 2000); turn++) {
        clock.pass(oneIn(600) ? 2500 : 1 + below(8));
        if (oneIn(400)) limit = sized(limit, pick(900, 1500, 70_000), pick(4000, 4000, 70_000));
        const large = oneIn(25);
        for (let call = large ? 16 + below(10) : 0; call >= 0; call--) {
          const giveOneBack = () => giveBack(admissions.length - 1 - below(pick(3, 700)), pick(1, 0.5));
          if (oneIn(30)) giveOneBack();
          // When the other limit refuses, the log's charge is undone.
          const charges = [charge(limit, pick(1, 1, 2, 3))];
          if (oneIn(8)) charges.splice(below(2), 0, charge(other, 1));
          step('consume', () => charges);
          if (oneIn(30)) giveOneBack();
          const dear = [charge(limit, below(limit.limit))];
          if (oneIn(10)) step('peek', () => dear);
          if (oneIn(40)) {
            const booking = { limitId: limit.id, units: below(20), forMs: below(200) };
            step('consume', () => charges, { booker: below(3), booking });
          }
        }
        await agree();
        if (large && (await stored(limit, 'k')) >= 1024) longTurns++;
      }
      expect(longTurns).toBeGreaterThan(10);
    }
  });

  test.each(subject.slow ? [1] : [1, 20])(
    'a long log outgrows its entries and sheds its head, in batches of %i',
    async (size) => {
      const { below, oneIn, pick } = dice(size);
      const first = defineLimit({ algorithm: 'sliding-log', limit: 250, window: 70_000 });
      const other = defineLimit({ algorithm: 'gcra', limit: 1, window: 50 });
      const { clock, step, giveBack, agree, stored, admissions } = pair(size, [first, other]);
      const charge = (limit, cost = 1) => ({ limit, key: 'k', cost });
      async function run(limit, turns, everyMs) {
        for (let turn = 0; turn < turns; turn++) {
          clock.pass(everyMs);
          if (oneIn(30)) giveBack(admissions.length - 1 - below(pick(3, 200)), 1);
          // The other limit refuses the first of these, so its charge is undone.
          step('consume', () => [charge(limit), charge(other, 2)]);
          step('consume', () => [charge(limit)]);
          const dear = [charge(limit, below(limit.limit))];
          for (let i = 1; i < size; i++) step('peek', () => dear);
          await agree();
        }
        expect(await stored(limit, 'k')).toBeGreaterThanOrEqual(1024);
      }
      await run(first, 260, 1);
      // The sums need a second byte, then the times a fourth, and then the oldest entries expire.
      await run(sized(first, 1000, 70_000), 20, 1);
      const longer = sized(first, 1000, 2 ** 25);
      await run(longer, 20, 1);
      await run(longer, 320, 2 ** 17);
    },
  );
});

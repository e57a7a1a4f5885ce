import { createLimiter } from 'sluicegate';
import { MAX_PACKET_BYTES } from '../../../packages/core/src/stores/gossip/packet';
import { Fleet, INTERVAL_MS, START } from './fleet';
import { busiest } from './spans';

const MINUTE = { limit: 100, window: '1m' };
const SOON = 2 * INTERVAL_MS;

describe('spending', () => {
  test.each([
    { algorithm: 'sliding-window', window: '1h' },
    { algorithm: 'sliding-log', window: '1h' },
    { algorithm: 'sliding-counter', window: '1h' },
    { algorithm: 'fixed-window', window: '1h', align: true },
    { algorithm: 'fixed-window', calendar: 'month', timeZone: 'Asia/Tokyo' },
    { algorithm: 'token-bucket', window: '1d' },
    { algorithm: 'gcra', window: '1d' },
  ])('and refunds add up exactly despite loss, duplicates and reordering: %j', (options) => {
    const network = { loss: 0.3, duplicates: 0.3, maxDelayMs: 400 };
    const fleet = new Fleet(4, { limit: 500, ...options }, network);
    let spent = 0;
    const taken = [];
    fleet.run(2000, () => {
      if (fleet.random() > 0.05) return;
      const limiter = fleet.limiters[Math.floor(fleet.random() * 4)];
      taken.push([limiter, limiter.consume('k', 2)]);
      spent += 2;
      if (fleet.random() > 0.3) return;
      const [owner, decision] = taken.splice(Math.floor(fleet.random() * taken.length), 1)[0];
      owner.refund(decision);
      spent -= 2;
    });
    fleet.run(8000);
    expect(spent).toBeGreaterThan(100);
    expect(fleet.remaining('k')).toEqual(Array(4).fill(500 - spent));
  });

  test('that is heard late still ends one window after it was made', () => {
    const fleet = new Fleet(2, { limit: 100, window: '10s' });
    fleet.connected = () => false;
    fleet.limiters[0].consume('k', 30);
    fleet.run(6000);
    fleet.limiters[1].consume('k', 5);
    fleet.connected = () => true;
    fleet.run(3900);
    expect(fleet.remaining('k')).toEqual([65, 65]);
    fleet.run(200);
    expect(fleet.remaining('k')).toEqual([95, 95]);
  });

  test('stays on its own side of midnight', () => {
    const fleet = new Fleet(2, { algorithm: 'fixed-window', limit: 10, calendar: 'month' });
    fleet.now = Date.UTC(2030, 1, 1) - 1000;
    fleet.limiters[0].consume('k', 7);
    fleet.run(SOON);
    expect(fleet.remaining('k')).toEqual([3, 3]);
    fleet.run(1000);
    fleet.limiters[0].consume('k', 2);
    fleet.run(SOON);
    expect(fleet.remaining('k')).toEqual([8, 8]);
  });

  test('under several limits is told for all or none, and amounts may be chosen per key', () => {
    const limits = [
      { name: 'wide', ...MINUTE },
      { name: 'plan', limit: () => 10, window: '1m' },
    ];
    const fleet = new Fleet(2, { limits });
    expect([8, 8].map((cost) => fleet.limiters[0].consume('k', cost).allowed)).toEqual([true, false]);
    fleet.run(SOON);
    expect(fleet.limiters[1].peek('k').limits.map((part) => part.remaining)).toEqual([92, 2]);
  });

  test.each([
    { algorithm: 'sliding-window', most: 300 },
    { algorithm: 'token-bucket', most: 600 },
  ])('with no loss exceeds a $algorithm by one interval of traffic at most', ({ algorithm, most }) => {
    const fleet = new Fleet(5, { algorithm, limit: 300, window: '2s' });
    const admitted = [];
    fleet.run(8000, () => {
      if (fleet.limiters[fleet.now % 5].consume('k').allowed) admitted.push(fleet.now);
    });
    expect(busiest(admitted, 2000)).toBeLessThanOrEqual(most + 4 * 0.2 * (INTERVAL_MS + 1));
    expect(admitted.length).toBeGreaterThanOrEqual(4 * 300);
  });

  test.each([-3_600_000, 3_600_000])('is shared with a process whose clock is %i ms off', (skewMs) => {
    const fleet = new Fleet(2, MINUTE);
    fleet.start(1, skewMs);
    fleet.run(SOON);
    fleet.limiters.forEach((limiter) => limiter.consume('k', 10));
    fleet.run(SOON);
    expect(fleet.remaining('k')).toEqual([80, 80]);
    fleet.now += 61_000;
    expect(fleet.remaining('k')).toEqual([100, 100]);
  });
});

describe('a process that starts', () => {
  test('catches up on thousands of keys within a second', () => {
    const fleet = new Fleet(3, MINUTE);
    for (let i = 0; i < 3000; i++) fleet.limiters[i % 3].consume(`user:${i}`, 1 + (i % 50));
    fleet.run(2000);
    const { limiter } = fleet.start(2);
    fleet.run(1000);
    const wrong = Array.from({ length: 3000 }, (_, i) => i).filter(
      (i) => limiter.peek(`user:${i}`).remaining !== 99 - (i % 50),
    );
    expect(wrong).toEqual([]);
  });

  test('inherits the counts, even once every process has been replaced', () => {
    const fleet = new Fleet(8, MINUTE, { loss: 0.2 });
    fleet.limiters.forEach((limiter) => limiter.consume('k', 5));
    for (let i = 0; i < 8; i++) {
      fleet.run(2000);
      fleet.start(i).limiter.consume('k');
    }
    fleet.run(3000);
    expect(fleet.remaining('k')).toEqual(Array(8).fill(52));
  });

  test('catches up on a limit that it declares later', () => {
    const fleet = new Fleet(2, MINUTE);
    const declare = (i) => createLimiter({ name: 'late', ...MINUTE, store: fleet.nodes[i].replica });
    declare(0).consume('k', 9);
    fleet.run(2150);
    const late = declare(1);
    fleet.run(SOON + 10);
    expect(late.peek('k').remaining).toBe(91);
  });
});

describe('blocks, lock-outs and resets', () => {
  test('reach every process, and a reset lifts them', () => {
    const fleet = new Fleet(3, { limit: 2, window: '1m', lockout: '1h' });
    const reasons = () => (fleet.run(SOON), fleet.limiters.map((limiter) => limiter.peek('k').reason));
    for (let i = 0; i < 3; i++) fleet.limiters[0].consume('k');
    expect(reasons()).toEqual(Array(3).fill('lockout'));
    fleet.limiters[1].reset('k');
    fleet.limiters[1].consume('k');
    expect(reasons()).toEqual(Array(3).fill(undefined));
    expect(fleet.remaining('k')).toEqual([1, 1, 1]);

    fleet.limiters[2].block('k', '1d');
    expect(reasons()).toEqual(Array(3).fill('lockout'));
    fleet.limiters[0].block('k', '1s');
    fleet.run(1000);
    expect(reasons()).toEqual(Array(3).fill('lockout'));
    fleet.limiters[0].reset('k');
    fleet.start(1);
    fleet.run(500);
    expect(reasons()).toEqual(Array(3).fill(undefined));
  });

  test('a refund after a reset elsewhere gives nothing back', () => {
    const fleet = new Fleet(2, MINUTE);
    const early = fleet.limiters[0].consume('k', 10);
    fleet.run(SOON);
    fleet.limiters[1].reset('k');
    fleet.run(SOON);
    fleet.limiters[0].consume('k', 20);
    fleet.limiters[0].refund(early);
    fleet.run(SOON);
    expect(fleet.remaining('k')).toEqual([80, 80]);
  });
});

describe.each([
  { algorithm: 'sliding-window', window: '15m' },
  { algorithm: 'sliding-counter', window: '15m' },
  { algorithm: 'fixed-window', window: '15m', align: true },
  { algorithm: 'fixed-window', calendar: 'day' },
  { algorithm: 'token-bucket', window: '1d' },
])('clocks under %j', (options) => {
  const HOUR_MS = 3_600_000;
  const lockedSeconds = (fleet) =>
    fleet.limiters.map((limiter) => Math.round((limiter.peek('blocked').blockedMs ?? 0) / 1000));

  /** Three processes that have spent 30 of a key and blocked another, a second ago. */
  function busyFleet() {
    const fleet = new Fleet(4, { limit: 100, ...options }, { loss: 0.2, duplicates: 0.2, maxDelayMs: 40 });
    fleet.limiters.slice(0, 3).forEach((limiter) => limiter.consume('k', 10));
    fleet.limiters[0].block('blocked', 600_000);
    fleet.run(1000);
    return fleet;
  }

  test.each([HOUR_MS, HOUR_MS + 2345, -HOUR_MS])(
    'a peer that is %i ms off ends nothing, and counts once',
    (skewMs) => {
      const fleet = busyFleet();
      fleet.start(3, skewMs).limiter.consume('k', 5);
      fleet.run(5000);
      fleet.start(2);
      fleet.run(4000);
      expect(fleet.remaining('k')).toEqual([65, 65, 65, 65]);
      expect(lockedSeconds(fleet)).toEqual([590, 590, 590, 590]);
      fleet.now += 591_000;
      expect(lockedSeconds(fleet)).toEqual([0, 0, 0, 0]);
      fleet.now += 24 * HOUR_MS;
      expect(fleet.remaining('k')).toEqual([100, 100, 100, 100]);
    },
  );

  test('a clock that is set an hour forward and back ends nothing', () => {
    const fleet = busyFleet();
    for (const setByMs of [HOUR_MS, 0]) {
      fleet.nodes[1].setByMs = setByMs;
      fleet.limiters[0].consume('k');
      fleet.run(2000);
    }
    expect([fleet.remaining('k'), lockedSeconds(fleet)]).toEqual([Array(4).fill(68), Array(4).fill(595)]);
  });

  test('a process that was suspended brings back nothing that has ended', () => {
    const fleet = busyFleet();
    fleet.now += fleet.nodes[1].suspendedMs = 50 * HOUR_MS;
    fleet.run(5000);
    expect([fleet.remaining('k'), lockedSeconds(fleet)]).toEqual([Array(4).fill(100), Array(4).fill(0)]);
  });
});

test('a peer whose clock is an hour ahead does not end a lock-out', () => {
  const fleet = new Fleet(2, { limit: 1, window: '1m', lockout: '15m' });
  [1, 2].forEach(() => fleet.limiters[0].consume('k'));
  fleet.start(1, 3_600_000);
  fleet.run(2000);
  expect(fleet.limiters.map((limiter) => Math.round(limiter.peek('k').blockedMs / 1000))).toEqual([898, 898]);
});

describe('replayed packets', () => {
  test.each([0, 30_000, 120_000])('change no count and cause no traffic, %i ms later', (laterMs) => {
    const outcomes = [false, true].map((replays) => {
      const fleet = new Fleet(2, MINUTE);
      const recorded = [];
      fleet.onSend = (...sent) => void recorded.push(sent);
      fleet.limiters[0].consume('reset', 50);
      fleet.limiters[0].block('reset', '1h');
      const refunded = fleet.limiters[0].consume('refunded', 50);
      fleet.limiters[0].consume('kept', 50);
      fleet.run(500);
      fleet.limiters[0].refund(refunded);
      fleet.limiters[1].reset('reset');
      fleet.run(1000);
      fleet.now += laterMs;

      let packets = 0;
      fleet.onSend = () => void packets++;
      if (replays) for (const sent of [...recorded, ...recorded.toReversed()]) fleet.deliver(...sent);
      fleet.run(1000);
      return { packets, remaining: ['reset', 'refunded', 'kept'].map((key) => fleet.remaining(key)[1]) };
    });
    expect(outcomes[1]).toEqual(outcomes[0]);
    expect(outcomes[1].remaining).toEqual([100, 100, laterMs > 60_000 ? 100 : 50]);
  });

  test('mean nothing to a process that starts after their window', () => {
    const fleet = new Fleet(2, MINUTE);
    const recorded = [];
    fleet.onSend = (packet, from) => void (from === 0 && recorded.push(packet));
    fleet.limiters[0].consume('k', 50);
    fleet.run(SOON);
    fleet.now += 61_000;
    const { replica } = fleet.start(1);
    for (const packet of recorded) fleet.deliver(packet, 0, 1);
    expect([recorded.length > 0, replica.size]).toEqual([true, 0]);
  });
});

test('a busy key holds one window of entries, even if no timer ever runs', () => {
  const fleet = new Fleet(1, { limit: 1000, window: '1s' });
  for (let i = 0; i < 2000; i++, fleet.now += 10) fleet.limiters[0].consume('k');
  expect(fleet.nodes[0].replica.ledger.size).toBe(101);
});

describe('many steady clients', () => {
  /** Each sends 150 times in 50 minutes, to the processes in turn. Returns the most that one was admitted. */
  function mostAdmitted(fleet, clients, roundsMs) {
    const admitted = Array(clients).fill(0);
    for (let turn = 0; turn < 150; turn++, fleet.now += 20_000) {
      const limiter = fleet.limiters[turn % fleet.size];
      for (let key = 0; key < clients; key++) admitted[key] += Number(limiter.consume(key).allowed);
      fleet.run(roundsMs);
    }
    return [Math.min(...admitted), Math.max(...admitted)];
  }

  test('are held to the limit by one process, with the default maxEntries', () => {
    const fleet = new Fleet(1, { limit: 100, window: '1h' }, { maxEntries: 100_000 });
    expect(mostAdmitted(fleet, 3000, 0)).toEqual([100, 100]);
  });

  test('are held to it by a fleet, with as many entries for each', () => {
    const fleet = new Fleet(3, { limit: 100, window: '1h' }, { maxEntries: 1000 });
    expect(mostAdmitted(fleet, 30, SOON)).toEqual([100, 100]);
  });

  test.each(['sliding-window', 'token-bucket'])(
    'are held to a %s by one process whose ledger overflows',
    (algorithm) => {
      const fleet = new Fleet(1, { algorithm, limit: 100, window: '7d' }, { maxEntries: 100 });
      expect(mostAdmitted(fleet, 150, 0)).toEqual([100, 100]);
    },
  );
});

describe('a flood of new keys', () => {
  test('of spent keys leaves newcomers limited across the fleet', () => {
    const fleet = new Fleet(2, { limit: 5, window: '1h' }, { maxEntries: 2000 });
    for (let key = 0; key < 2100; key++) [5, 1].forEach((cost) => fleet.limiters[0].consume(key, cost));
    fleet.run(2000);
    let admitted = 0;
    for (let turn = 0; turn < 20; turn++, fleet.run(SOON)) {
      for (let key = 0; key < 50; key++)
        admitted += Number(fleet.limiters[turn % 2].consume(`new${key}`).allowed);
    }
    expect(admitted).toBe(250);
  });

  test('stays under maxEntries, spares a refused key, and is forgotten in the end', () => {
    const fleet = new Fleet(2, MINUTE, { maxEntries: 1000 });
    fleet.limiters[0].consume('abuser', 100);
    fleet.limiters[0].consume('abuser');
    let [key, most] = [0, 0];
    fleet.run(1000, () => {
      for (let i = 0; i < 10; i++) fleet.limiters[0].consume(`key ${key++}`);
      most = Math.max(most, ...fleet.nodes.map(({ replica }) => replica.ledger.size));
    });
    expect(most).toBe(1000);
    expect(fleet.remaining('abuser')).toEqual([0, 0]);
    fleet.now = START + 120_000;
    fleet.run(SOON);
    expect(fleet.nodes.map(({ replica }) => [replica.size, replica.ledger.size]).flat()).toEqual([
      0, 0, 0, 0,
    ]);
  });

  test('of refused keys loses some, and an event says so', () => {
    const fleet = new Fleet(1, { limit: 1, window: '1m' }, { maxEntries: 100 });
    const lost = [];
    fleet.limiters[0].on('evicted', ({ key }) => lost.push(key));
    for (let i = 0; i < 110; i++) [1, 2].forEach(() => fleet.limiters[0].consume(`${i}`));
    expect(lost.length).toBeGreaterThanOrEqual(10);
    expect(fleet.nodes[0].replica.size).toBe(100);
  });

  test('neither lengthens a round without bound nor delays news of a key near its limit', () => {
    const fleet = new Fleet(2, MINUTE);
    fleet.run(1000);
    const sizes = [];
    fleet.onSend = (packet, from) => void (from === 0 && sizes.push(packet.length));
    for (let i = 0; i < 20_000; i++) fleet.limiters[0].consume(`key ${i}`);
    fleet.limiters[0].consume('hot', 100);
    fleet.run(INTERVAL_MS + 1);
    expect(fleet.remaining('hot')).toEqual([0, 0]);
    expect(sizes.length).toBeLessThanOrEqual(65);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(MAX_PACKET_BYTES);
  });
});

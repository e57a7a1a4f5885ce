// Several stores share one real database through random faults. Afterwards it must hold exactly what a ledger says.
import { setTimeout as sleep } from 'node:timers/promises';
import { createLimiter } from 'sluicegate';
import { later, times } from '../redis/helpers';
import { seeded } from '../sharing/random';
import { until } from '../../support';
import { SERVERS, type Server } from './servers';

const SEEDS = { Redis: [1, 2, 3], PostgreSQL: [1, 2], SQLite: [1] };
const CHOSEN_SEEDS = process.env.OUTAGE_SEEDS?.split(',').map(Number);
const FAULTS = 10;
const TIMEOUT_MS = 80;
const KEYS = ['a', 'b', 'c', 'd'];
/** Charged before the faults begin, so that no credit meets the floor of 0. */
const OPENING = 10_000;

const LIMITS = [
  { name: 'quota', algorithm: 'fixed-window', limit: 1e6, window: '1d' },
  { name: 'log', limit: 400, window: '2h' },
  { name: 'slots', algorithm: 'concurrency', limit: 30 },
] as const;
/** Under a short window an outage's own admissions are not recorded, so all of this one's come before the faults. */
const SHORT = { name: 'short', limit: 1e6, window: '10m' };

/** Stores of every kind of client and fallback, each behind a proxy of its own if there is a network. */
function startFleet(server: Server) {
  return times(4, async (i) => {
    const proxy = await server.proxy?.();
    const onFailure = (['local', 'local', 'deny', 'allow'] as const)[i];
    // Without a network the stores wait on this thread, one after another.
    const timeout = proxy ? TIMEOUT_MS : TIMEOUT_MS / 8;
    const store = await server.open({ onFailure, timeout, lease: '1h' }, proxy);
    const member = { proxy, outages: 0, dropped: [], ...limitersOn(store) };
    store.events.on('down', () => member.outages++);
    store.events.on('dropped', (event) => member.dropped.push(event));
    return member;
  });
}

function limitersOn(store) {
  return { main: createLimiter({ store, limits: LIMITS }), short: createLimiter({ store, ...SHORT }) };
}

/** Makes random calls on one store, and keeps the ledger of what they should come to. */
class Caller {
  readonly #open = [];
  readonly #short = [];

  constructor(
    private readonly member,
    private readonly random: () => number,
    private readonly ledger: Record<string, Record<string, number>>,
  ) {}

  async prepare() {
    while (this.#short.length < 60) {
      const decision = await this.member.short.consume(this.#pick(KEYS), 10);
      this.ledger[decision.key].short += 10;
      this.#short.push(decision);
    }
  }

  step() {
    const chance = this.random();
    if (chance < 0.45 || this.#open.length === 0) return this.#consume();
    if (chance < 0.85) return this.#finish(this.#open.splice(this.#upTo(this.#open.length), 1)[0]);
    return chance < 0.95 || this.#short.length === 0 ? this.#adjust() : this.#settleShort();
  }

  async finishAll() {
    for (const decision of this.#open.splice(0)) await this.#finish(decision);
  }

  async #consume() {
    const key = this.#pick(KEYS);
    const decision = await this.member.main.consume(key, 1 + this.#upTo(3));
    if (!decision.allowed) return;
    for (const { name, charge } of decision.limits) this.ledger[key][name] += charge.cost;
    this.#open.push(decision);
  }

  async #finish(decision) {
    const { main } = this.member;
    const [quota, , slots] = decision.limits.map(({ charge }) => charge.cost);
    const account = this.ledger[decision.key];
    const cost = this.#pick([undefined, quota, this.#upTo(6)]);
    account.slots -= slots;
    account.quota += (cost ?? 0) - quota;
    account.log += (cost ?? 0) - quota;
    if (cost === undefined) await main.refund(decision);
    else await Promise.all([main.settle(decision, cost), main.release(decision)]);
  }

  #adjust() {
    const [key, amount] = [this.#pick(KEYS), this.#upTo(21) - 10];
    this.ledger[key].quota += amount;
    return this.member.main.adjust(key, { quota: amount });
  }

  #settleShort() {
    const [decision, cost] = [this.#short.pop(), this.#upTo(21)];
    this.ledger[decision.key].short += cost - 10;
    return this.member.short.settle(decision, cost);
  }

  #upTo(count: number): number {
    return Math.floor(this.random() * count);
  }

  #pick<T>(items: readonly T[]): T {
    return items[this.#upTo(items.length)];
  }
}

/** Each harms the server or one store's connection, and returns what mends it. */
const SERVER_FAULTS = [(server) => server.freeze(), (server) => server.refuseWrites()];
const NETWORK_FAULTS = [
  (_, proxy) => (proxy.dropReplies(), () => (proxy.cut(), proxy.restore())),
  (_, proxy) => (proxy.cutOnNextReply(), () => proxy.restore()),
  (_, proxy) => (proxy.refuse(), () => proxy.restore()),
];

const RUNS = Object.keys(SERVERS).flatMap((name) =>
  (CHOSEN_SEEDS ?? SEEDS[name]).map((seed) => [name, seed] as const),
);

test.each(RUNS)('%s, seed %i', async (name, seed) => {
  const server: Server = await SERVERS[name]();
  const faults = [...SERVER_FAULTS, ...(server.proxy ? NETWORK_FAULTS : [])];
  const direct = limitersOn(await server.open({ timeout: '20s' }));
  const ledger = Object.fromEntries(KEYS.map((key) => [key, { quota: OPENING, log: 0, slots: 0, short: 0 }]));
  for (const key of KEYS) await direct.main.adjust(key, { quota: OPENING });
  const fleet = await startFleet(server);
  const callers = fleet.map((member, i) => new Caller(member, seeded(seed * 100 + i), ledger));
  const allUp = () =>
    until(async () => (await times(4, (i) => fleet[i].main.peek('a'))).every((each) => !each.degraded));
  await allUp();
  for (const caller of callers) await caller.prepare();

  const random = seeded(seed);
  const calls = [];
  const traffic = setInterval(() => calls.push(...callers.map((caller) => caller.step())), 4);
  later(() => clearInterval(traffic));
  for (let i = 0; i < FAULTS; i++) {
    const mend = await faults[(seed + i) % faults.length](server, fleet[Math.floor(random() * 4)].proxy);
    await sleep((0.5 + 3 * random()) * TIMEOUT_MS);
    await mend();
    // Often too short to recover in, so that the next fault meets a backlog on its way.
    await sleep(random() * 350);
  }
  clearInterval(traffic);
  await Promise.all(calls);

  async function expectLedger() {
    await allUp();
    for (const key of KEYS) {
      const usage = [...(await direct.main.usage(key)), ...(await direct.short.usage(key))];
      expect(Object.fromEntries(usage.map(({ name, used }) => [name, used]))).toEqual(ledger[key]);
    }
  }
  await expectLedger();
  for (const caller of callers) await caller.finishAll();
  await expectLedger();
  expect(fleet.map(({ outages, dropped }) => [outages > 0, dropped])).toEqual(Array(4).fill([true, []]));
});

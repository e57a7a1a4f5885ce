import { randomUUID } from 'node:crypto';
import Redis from 'ioredis';
import Database from 'libsql';
import { Pool } from 'pg';
import { createLimiter, memoryStore } from 'sluicegate';
import { ALGORITHMS } from 'sluicegate/internal';
import { redisStoreWith } from '../../../packages/redis/src/store';
import { postgresStoreWith } from '../../../packages/sql/src/postgres/store';
import { sqliteStoreWith } from '../../../packages/sql/src/sqlite/store';

export class Clock {
  constructor(public now = Date.UTC(2027, 0, 4)) {}
  read = () => this.now;
  pass(ms) {
    this.now += ms;
  }
}

let client;
let pool;
afterAll(() => Promise.all([client?.disconnect(), pool?.end()]));

const redis = () => (client ??= new Redis(process.env.TEST_REDIS_URL));
const postgres = () => (pool ??= new Pool({ connectionString: process.env.TEST_POSTGRES_URL }));
export const uniquePrefix = () => `${randomUUID()}:`;

const EVERY = Object.keys(ALGORITHMS);
const SHARED = EVERY.filter((name) => name !== 'count-min');

/** The lease is long because the tests' clocks jump, while renewals go by the real one. */
const PATIENT = { timeout: '10s', lease: '99y' };

const onRedis = (denyCache) => (clock) =>
  redisStoreWith({ client: redis(), prefix: uniquePrefix(), ...PATIENT }, { clock: clock.read, denyCache });

const onPostgres = (clock) =>
  postgresStoreWith(
    { pool: postgres(), table: uniquePrefix(), ...PATIENT },
    { clock: clock.read, denyCache: false },
  );

const onSqlite = (clock) =>
  sqliteStoreWith(
    { database: new Database(':memory:'), ...PATIENT },
    { clock: clock.read, denyCache: false },
  );

/** Every suite here runs over these. `open` gives an empty store that keeps time by `clock`. */
export const STORES = [
  { name: 'memory', algorithms: EVERY, open: (clock) => memoryStore({ clock: clock.read }) },
  { name: 'Redis', algorithms: SHARED, open: onRedis(false) },
  { name: 'Redis behind its deny cache', algorithms: SHARED, open: onRedis(true), repeatsRefusals: true },
  ...(process.env.TEST_FAST
    ? []
    : [{ name: 'PostgreSQL', algorithms: SHARED, open: onPostgres, callsEngine: true }]),
  { name: 'SQLite', algorithms: SHARED, open: onSqlite, callsEngine: true },
];

/** A limiter on an empty store, and a way to put more limiters on the same one. */
export function setUp({ open }, options, clock = new Clock()) {
  const store = open(clock);
  const another = (more) => createLimiter({ ...more, store });
  return { limiter: another(options), clock, store, another };
}

/** The algorithms of a store that count over time. */
export const timed = ({ algorithms }) => algorithms.filter((name) => name !== 'concurrency');

/** A limit of any algorithm, leaving out the window where there is none. */
export function limitOf(algorithm, limit, window = '1m') {
  if (algorithm === 'concurrency') return { algorithm, limit };
  return { algorithm, limit, window, ...(algorithm === 'count-min' && { error: 0.001 }) };
}

/** Makes `count` requests at once. */
export const hit = (limiter, count, key = 'k', cost = 1) =>
  Promise.all(Array.from({ length: count }, () => limiter.consume(key, cost)));

export const admitted = async (...args: Parameters<typeof hit>) =>
  (await hit(...args)).filter((decision) => decision.allowed).length;

export const remaining = async (limiter, key = 'k') => (await limiter.peek(key, 0)).remaining;

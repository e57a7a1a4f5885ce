import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Pool, types } from 'pg';
import { createLimiter, hybridStore } from 'sluicegate';
import { postgresStore } from 'sluicegate/postgres';
import { programIfAny, startChild, startPgBouncer, startPostgres, startProxy, until } from '../support';
import { beforeCommit } from '../support/before-commit';

const pgbouncer = programIfAny('pgbouncer');

let server;
let admin;
const cleanUps = [];
beforeAll(async () => {
  server = await startPostgres();
  admin = new Pool({ connectionString: server.url }).on('error', () => undefined);
});
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});
afterAll(async () => {
  await admin.end();
  await server.stop();
});

/** Short enough to wait for, and long enough that a busy machine causes no outage of its own. */
const BRIEF = '1s';

function newPool(settings = {}) {
  const pool = new Pool({ connectionString: server.url, ...settings });
  cleanUps.push(() => pool.ending || pool.end());
  return pool;
}

async function newProxy(options?, settings?) {
  const proxy = await startProxy(server.port, options);
  const pool = newPool({ connectionString: server.url.replace(server.port, proxy.port), ...settings });
  cleanUps.push(() => proxy.stop());
  return { proxy, pool };
}

function setUp({ pool = newPool(), table = randomUUID(), limit = 5, ...options } = {}) {
  const store = postgresStore({ pool, table, timeout: '10s', ...options });
  const events = [];
  store.events.on('down', ({ node, error }) => events.push(`${node} ${error.message}`));
  store.events.on('up', () => events.push('up'));
  const limiter = createLimiter({ store, name: 'api', limit, window: '1h' });
  const recovered = () => until(() => events.at(-1) === 'up');
  return { pool, table, store, limiter, events, recovered };
}

/** What the database holds, by a store that has had no part in the test. */
async function usedIn(table, key = 'k') {
  const decision = await setUp({ table }).limiter.peek(key, 0);
  expect(decision.degraded).toBe(false);
  return decision.used;
}

const many = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
const tally = (decisions) => ({
  allowed: decisions.filter((decision) => decision.allowed).length,
  degraded: decisions.filter((decision) => decision.degraded).length,
});

describe('a healthy server', () => {
  test('a burst takes few transactions and at most two connections', async () => {
    const pool = newPool();
    let commits = 0;
    beforeCommit(pool, () => commits++);
    const { limiter } = setUp({ pool });
    expect(tally(await many(2000, (i) => limiter.consume(i % 300)))).toEqual({ allowed: 1500, degraded: 0 });
    expect(commits).toBeLessThan(70);
    expect(pool.totalCount).toBeLessThanOrEqual(2);
  });

  test("goes by the database's clock", async () => {
    const { limiter, table } = setUp();
    const now = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 864e5);
    await limiter.consume('k').finally(() => now.mockRestore());
    const { rows } = await admin.query(`SELECT used_at FROM "${table}" WHERE id = 'api:sw:1hr:k'`);
    expect(Math.abs(rows[0].used_at - Date.now())).toBeLessThan(60_000);
  });

  test('stores that take the same keys in different orders do not deadlock, from a new table on', async () => {
    const table = randomUUID();
    const stores = [1, 7, 11, 13, 17, 29].map((stride) => ({ stride, ...setUp({ table, limit: 100 }) }));
    const decisions = await Promise.all(
      stores.map(async ({ limiter, stride }) => {
        const own = [];
        for (let round = 0; round < 20; round++)
          own.push(...(await many(30, (i) => limiter.consume((i * stride) % 30))));
        return own;
      }),
    );
    expect(tally(decisions.flat())).toEqual({ allowed: 30 * 100, degraded: 0 });
  });

  test("a key's ops are applied in the order they were made", async () => {
    const { limiter } = setUp({ limit: 1000 });
    const decisions = await many(1000, () => limiter.consume('k'));
    expect(decisions.map(({ used }) => used)).toEqual(decisions.map((_, i) => i + 1));
  });

  test.each([
    [
      'serializable transactions',
      { options: '-c default_transaction_isolation=serializable -c bytea_output=escape' },
    ],
    ['a query timeout', { query_timeout: 20_000 }],
    ['type parsers', { types: { getTypeParser: (oid) => (oid === 20 ? BigInt : types.getTypeParser(oid)) } }],
    ['pipeline mode', { pipeline: true }],
    ['one connection', { max: 1 }],
  ])('works on pools with %s', async (_, settings) => {
    const table = randomUUID();
    const limiters = [0, 1].map(() => setUp({ pool: newPool(settings), table, limit: 150 }).limiter);
    expect(tally(await many(200, (i) => limiters[i % 2].consume('k')))).toEqual({
      allowed: 150,
      degraded: 0,
    });
  });

  test('can be the shared store of hybridStore', async () => {
    const limiter = createLimiter({ store: hybridStore(setUp().store), limit: 500, window: '1h' });
    const decisions = [];
    for (let i = 0; i < 600; i++) decisions.push(await limiter.consume('k'));
    const { allowed, degraded } = tally(decisions);
    expect([allowed > 400, allowed <= 500, degraded]).toEqual([true, true, 0]);
  });

  test("leaves no setting on the app's connections", async () => {
    const { limiter, pool } = setUp({ pool: newPool({ max: 1 }) });
    const settings = async () => (await pool.query('SHOW ALL')).rows;
    const before = await settings();
    await limiter.consume('k');
    expect(await settings()).toEqual(before);
  });

  test('any key fits a database that is not in UTF-8', async () => {
    await admin.query("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    const { limiter } = setUp({
      pool: newPool({ connectionString: server.url.replace(/postgres$/, 'latin') }),
    });
    expect(await limiter.consume('😀')).toMatchObject({ allowed: true, degraded: false });
  });

  test("the docs' SQL and grants are enough for a role that can create nothing", async () => {
    await admin.query('CREATE ROLE app LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC');
    const pool = newPool({ connectionString: server.url.replace('postgres@', 'app@') });
    const { limiter, store, events, recovered } = setUp({ pool, table: 'sluicegate', onFailure: 'deny' });
    expect((await limiter.consume('k')).degraded).toBe(true);
    expect(events).toEqual([expect.stringMatching(/permission denied for schema public/)]);

    const page = readFileSync(join(__dirname, '../../docs/postgres.md'), 'utf8');
    await admin.query(page.match(/```sql\n(CREATE TABLE[^`]+)```/)[1]);
    await recovered();
    expect(await limiter.consume('k')).toMatchObject({ used: 1, degraded: false });
    await store.clear();
    expect(await usedIn('sluicegate')).toBe(0);
  });

  test.each(['BEGIN', 'DELETE', 'COMMIT'])('no request notices if a pooler loses %s', async (verb) => {
    const { limiter, pool, table, events } = setUp({ pool: newPool({ max: 1 }) });
    await Promise.all([limiter.consume('k'), limiter.peek('unused')]);
    const prepared = await pool.query('SELECT name, statement FROM pg_prepared_statements');
    const lost = prepared.rows.filter(({ statement }) => statement.startsWith(verb));
    expect(lost).not.toEqual([]);
    for (const { name } of lost) await pool.query(`DEALLOCATE ${name}`);

    const decisions = await Promise.all([limiter.consume('k'), limiter.peek('unused')]);
    expect([tally(decisions), events, await usedIn(table)]).toEqual([{ allowed: 2, degraded: 0 }, [], 2]);
  });

  (pgbouncer ? test : test.skip)('works through PgBouncer in transaction mode', async () => {
    const bouncer = await startPgBouncer(pgbouncer, server.port);
    cleanUps.push(() => bouncer.stop());
    const table = randomUUID();
    const connect = () =>
      setUp({ pool: newPool({ connectionString: bouncer.url }), table, limit: 100 }).limiter;
    const decisions = await many(4, async () => {
      const [limiter, own] = [connect(), []];
      for (let i = 0; i < 40; i++) own.push(await limiter.consume('k'));
      return own;
    });
    expect(tally(decisions.flat())).toEqual({ allowed: 100, degraded: 0 });
  });
});

describe('a process that stops', () => {
  test('holds its rows for less than the timeout, and is charged once when it goes on', async () => {
    const { limiter, table, events } = setUp({ timeout: '3s' });
    await limiter.consume('k');
    const job = { task: 'freeze', url: server.url, table, timeout: '3s', limit: 5 };
    const child = startChild(process.execPath, [join(__dirname, 'sql-process.js'), JSON.stringify(job)]);
    cleanUps.push(() => child.stop());
    await child.printed(/freezing/);
    expect(await limiter.consume('k')).toMatchObject({ used: 2, degraded: false });

    child.signal('SIGCONT');
    expect(JSON.parse((await child.printed(/{.*}\n/))[0])).toMatchObject({ used: 3, degraded: false });
    expect([await usedIn(table), events]).toEqual([3, []]);
  });
});

describe('a commit whose reply is lost', () => {
  /** Does `harm` to the commit of the second of two charges. */
  async function lose(harm, options = {}) {
    const { proxy, pool } = await newProxy();
    let armed = false;
    beforeCommit(pool, () => {
      if (armed) harm(proxy);
      armed = false;
    });
    const made = setUp({ pool, ...options });
    await made.limiter.consume('k');
    armed = true;
    return { ...made, proxy, decision: await made.limiter.consume('k') };
  }

  test.each([
    ['after it ran', (proxy) => proxy.cutOnNextReply()],
    ['before it ran', (proxy) => proxy.cut()],
  ])('with its connection, %s, is answered and charged once', async (_, harm) => {
    const { decision, table, events, limiter } = await lose(harm);
    expect(decision).toMatchObject({ used: 2, degraded: false });
    expect([await usedIn(table), events]).toEqual([2, []]);
    await limiter.refund(decision);
    expect(await usedIn(table)).toBe(1);
  });

  test.each([
    ['ran', 'local', 2, (proxy) => proxy.dropReplies()],
    ['ran', 'deny', 1, (proxy) => proxy.dropReplies()],
    ['did not run', 'local', 2, (proxy) => proxy.refuse()],
    ['did not run', 'deny', 1, (proxy) => proxy.refuse()],
  ])('as an outage begins, which %s, counts only if it was served (%s)', async (_, onFailure, used, harm) => {
    const { decision, table, proxy, recovered, limiter } = await lose(harm, { timeout: BRIEF, onFailure });
    expect(decision).toMatchObject({ allowed: onFailure === 'local', degraded: true });
    proxy.restore();
    await recovered();
    await limiter.peek('k');
    expect(await usedIn(table)).toBe(used);
  });
});

describe('an outage', () => {
  /** Between `start` and `end` nothing reaches the table. Afterwards all of it has, once. */
  async function survive({ limiter, table, events, recovered }, start, end) {
    const refunded = await limiter.consume('k', 2);
    await limiter.consume('k');
    await start();
    expect(await limiter.consume('k')).toMatchObject({ allowed: true, degraded: true });
    await limiter.refund(refunded);
    expect(tally(await many(9, () => limiter.consume('new')))).toEqual({ allowed: 5, degraded: 9 });
    await end();
    await recovered();
    expect(await limiter.peek('k', 0)).toMatchObject({ used: 2, degraded: false });
    expect([await usedIn(table, 'new'), events.length]).toEqual([5, 2]);
    return events[0];
  }

  test('of a server that crashes and restarts', async () => {
    const made = setUp();
    expect(await survive(made, server.crash, server.restart)).toMatch(`127.0.0.1:${server.port} `);
  });

  test('of a server that is slow', async () => {
    const made = setUp({ timeout: BRIEF });
    const other = await admin.connect();
    const lock = () => other.query(`BEGIN; LOCK "${made.table}"`);
    await survive(made, lock, () => other.query('COMMIT')).finally(() => other.release(true));
    expect(made.pool.totalCount).toBeLessThanOrEqual(2);
  });

  test('of a server that is read-only', async () => {
    const readOnly = (state) => async () => {
      await admin.query(`ALTER SYSTEM SET default_transaction_read_only = ${state}`);
      await admin.query('SELECT pg_reload_conf()');
      await until(
        async () =>
          (await made.pool.query('SHOW transaction_read_only')).rows[0].transaction_read_only === state,
      );
    };
    const made = setUp({ pool: newPool({ max: 1 }) });
    expect(await survive(made, readOnly('on'), readOnly('off'))).toMatch(/read-only transaction/);
  });

  test('of a pool that the app has exhausted', async () => {
    const made = setUp({ pool: newPool({ max: 3 }), timeout: BRIEF });
    let held;
    async function release() {
      await until(() => made.pool.waitingCount === 2);
      for (const client of held) client.release();
    }
    await survive(made, async () => (held = await many(3, () => made.pool.connect())), release);
  });

  test('of connections that go silent, while new ones would work', async () => {
    const { proxy, pool } = await newProxy();
    const made = setUp({ pool, timeout: BRIEF });
    await many(200, (i) => made.limiter.consume(i));
    expect(pool.totalCount).toBe(2);
    await survive(made, proxy.silence, () => undefined);
  });

  test('of a network that also swallows new connections, on a pool with a connection timeout', async () => {
    const { proxy, pool } = await newProxy({}, { connectionTimeoutMillis: 1500 });
    let removed = 0;
    pool.on('remove', () => removed++);
    const restore = () => until(() => removed > 0).then(proxy.restore);
    await survive(setUp({ pool, timeout: BRIEF }), proxy.dropReplies, restore);
  });

  test('is none if the server only closes idle connections', async () => {
    const { limiter, pool, events } = setUp({ pool: newPool({ application_name: 'idle' }) });
    await limiter.consume('k');
    await admin.query(
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'idle'",
    );
    await until(() => pool.totalCount === 0);
    expect([(await limiter.consume('k')).used, events]).toEqual([2, []]);
  });

  test('names the cause, and no password', async () => {
    const url = server.url.replace('postgres@', 'nobody:secret@');
    const { limiter, events } = setUp({ pool: newPool({ connectionString: url }) });
    expect((await limiter.consume('k')).degraded).toBe(true);
    expect(events).toEqual([`127.0.0.1:${server.port} role "nobody" does not exist`]);
  });

  test('of a pool that has been ended', async () => {
    const { limiter, pool } = setUp();
    await limiter.consume('k');
    await pool.end();
    expect((await limiter.consume('k')).degraded).toBe(true);
  });

  test('is not what a slow first connection is', async () => {
    // Connecting, finding no table, making it and deciding take seven trips, and so more than the default timeout.
    const { pool } = await newProxy({ roundTripMs: 40 });
    const { limiter } = setUp({ pool, timeout: undefined });
    expect(tally(await many(5, () => limiter.consume('k')))).toEqual({ allowed: 5, degraded: 0 });
  });
});

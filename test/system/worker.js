// One of several processes on one database. Takes `{ on, place, lease, options, count }` and answers with decisions.
const Redis = require('ioredis');
const Database = require('libsql');
const { Pool } = require('pg');
const { createLimiter } = require('sluicegate');
const { Decision } = require('sluicegate/kit');
const { postgresStore } = require('sluicegate/postgres');
const { redisStore } = require('sluicegate/redis');
const { sqliteStore } = require('sluicegate/sqlite');

const client = new Redis(process.env.TEST_REDIS_URL);
const pool = new Pool({ connectionString: process.env.TEST_POSTGRES_URL });
const database = new Database(process.argv[2]);

const STORES = {
  Redis: (prefix, options) => redisStore({ client, prefix, ...options }),
  PostgreSQL: (table, options) => postgresStore({ pool, table, ...options }),
  SQLite: (table, options) => sqliteStore({ database, table, ...options }),
};

process.on('message', async ({ on, place, lease, options, count }) => {
  const limiter = createLimiter({ ...options, store: STORES[on](place, { lease, timeout: '10s' }) });
  const decisions = await Promise.all(Array.from({ length: count }, () => limiter.consume('k')));
  process.send(
    decisions.map((decision) => ({ ...decision, drainedAt: Decision.receiptOf(decision)?.stamp })),
  );
});
process.on('disconnect', () => process.exit());
client.once('ready', () => process.send('ready'));

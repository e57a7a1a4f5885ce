// One of several processes that wait on one database. It is sent `{ on, url, place, limits, jobMs }`, keeps a backlog
// under each limit, and answers any later message with the times at which its callers were let go.
const Redis = require('ioredis');
const Database = require('libsql');
const { Pool } = require('pg');
const { setTimeout: sleep } = require('node:timers/promises');
const { createLimiter } = require('sluicegate');
const { postgresStore } = require('sluicegate/postgres');
const { redisStore } = require('sluicegate/redis');
const { sqliteStore } = require('sluicegate/sqlite');

const BACKLOG = 40;
const PATIENT = { timeout: '10s', onFailure: 'deny' };
const STORES = {
  Redis: (url, prefix) => redisStore({ client: new Redis(url), prefix, ...PATIENT }),
  PostgreSQL: (url, table) => postgresStore({ pool: new Pool({ connectionString: url }), table, ...PATIENT }),
  SQLite: (url, table) => sqliteStore({ database: new Database(url), table, ...PATIENT }),
};

process.once('message', ({ on, url, place, limits, jobMs }) => {
  const store = STORES[on](url, place);
  const departures = limits.map((options) => {
    const times = [];
    const call = createLimiter({ ...options, store }).wrap(() => (times.push(Date.now()), sleep(jobMs)));
    const again = () => call().then(again);
    for (let i = 0; i < BACKLOG; i++) again();
    return times;
  });
  process.on('message', () => process.send(departures));
});
process.on('disconnect', () => process.exit());
process.send('ready');

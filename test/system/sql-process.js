// A process for the SQL tests to crowd, freeze and kill. Its one argument is a job, as JSON.
const { writeSync } = require('node:fs');
const { Pool } = require('pg');
const { createLimiter } = require('sluicegate');
const { postgresStore } = require('sluicegate/postgres');
const { sqliteStore } = require('sluicegate/sqlite');
const { beforeCommit } = require('../support/before-commit');
const { SQLITE_DRIVERS } = require('../support/sqlite');

const { task, url, driver, file, table, timeout, limit, count } = JSON.parse(process.argv[2]);
const say = (text) => writeSync(1, `${text}\n`);

const pool = url && new Pool({ connectionString: url });
const store = pool
  ? postgresStore({ pool, table, timeout })
  : sqliteStore({ database: SQLITE_DRIVERS[driver](file), timeout });
const limiter = createLimiter({ store, name: 'api', limit, window: '1h' });

const TASKS = {
  /** On a signal, asks as fast as it can. */
  crowd() {
    const alive = setInterval(() => undefined, 1000);
    process.once('SIGUSR2', () => {
      const decisions = Array.from({ length: count }, () => limiter.consume('k'));
      const total = (field) => decisions.filter((decision) => decision[field]).length;
      say(`admitted ${total('allowed')} degraded ${total('degraded')}`);
      clearInterval(alive);
    });
    say('ready');
  },

  /** Dies straight after an answer. */
  die() {
    for (let i = 0; i < count; i++) if (limiter.consume('k').degraded) say('degraded');
    say('answered');
    process.kill(process.pid, 'SIGKILL');
  },

  /** Stops once while it holds the key's lock. */
  async freeze() {
    let armed = true;
    beforeCommit(pool, () => {
      if (!armed) return;
      armed = false;
      say('freezing');
      process.kill(process.pid, 'SIGSTOP');
    });
    say(JSON.stringify(await limiter.consume('k')));
    await pool.end();
  },
};

TASKS[task]();

// Four workers share one limit through a SQLite file, which also keeps the counts over a restart.
//   node examples/cluster/server.js
const cluster = require('node:cluster');
const express = require('express');
// Or better-sqlite3, or on Node 22.13 and later: const { DatabaseSync: Database } = require('node:sqlite');
const Database = require('libsql');
const { rateLimit } = require('sluicegate/express');
const { sqliteStore } = require('sluicegate/sqlite');

const { LIMITS_FILE = 'limits.db', LIMITS_TIMEOUT, LIMIT = 100, PORT = 3000 } = process.env;
const WORKERS = 4;

if (cluster.isPrimary) {
  let listening = 0;
  cluster.on('listening', (_worker, { port }) => {
    if (++listening === WORKERS) console.log(`Listening on http://127.0.0.1:${port}`);
  });
  for (let i = 0; i < WORKERS; i++) cluster.fork();
} else {
  const store = sqliteStore({ database: new Database(LIMITS_FILE), timeout: LIMITS_TIMEOUT });
  const app = express();
  app.use(rateLimit({ store, name: 'api', limit: LIMIT, window: '15m' }));
  app.get('/', (req, res) => res.json({ worker: cluster.worker.id, remaining: req.rateLimit.remaining }));
  app.listen(PORT, '127.0.0.1');
}

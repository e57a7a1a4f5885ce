// DATABASE_URL=postgres://localhost/postgres node examples/postgres/main.js
const { Pool } = require('pg');
const { shareByTenant } = require('./tenant-pool');

async function main() {
  const pool = new Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
  const query = shareByTenant(pool);
  const startMs = Date.now();
  const run = async (tenant, count) => {
    await Promise.all(Array.from({ length: count }, () => query(tenant, 'SELECT pg_sleep($1)', [0.05])));
    console.log(`${tenant}: ${count} queries in ${Date.now() - startMs} ms`);
  };
  await Promise.all([run('noisy', 60), run('quiet', 2)]);
  await pool.end();
}

main();

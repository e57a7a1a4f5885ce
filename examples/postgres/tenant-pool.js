const { createLimiter } = require('sluicegate');

/**
 * Shares a pg pool among tenants so that none can take all of it. Returns `query(tenant, sql, values)`,
 * which waits for the tenant's turn and rejects with the code REFUSED if that takes longer than `maxWait`.
 */
function shareByTenant(pool, maxWait = '10s') {
  const limiter = createLimiter({
    limits: [
      { name: 'queries', limit: 50, window: '1s' },
      { name: 'connections', algorithm: 'concurrency', limit: 3 },
    ],
  });
  return limiter.wrap((tenant, sql, values) => pool.query(sql, values), { key: (tenant) => tenant, maxWait });
}

module.exports = { shareByTenant };

// One of several processes on one Redis. Takes `{ prefix, lease, options, count }` and answers with decisions.
const Redis = require('ioredis');
const { createLimiter } = require('sluicegate');
const { Decision } = require('sluicegate/kit');
const { redisStore } = require('sluicegate/redis');

const client = new Redis(process.env.TEST_REDIS_URL);

process.on('message', async ({ prefix, lease, options, count }) => {
  const limiter = createLimiter({ ...options, store: redisStore({ client, prefix, lease, timeout: '10s' }) });
  const decisions = await Promise.all(Array.from({ length: count }, () => limiter.consume('k')));
  process.send(
    decisions.map((decision) => ({ ...decision, drainedAt: Decision.receiptOf(decision)?.stamp })),
  );
});
process.on('disconnect', () => process.exit());
client.once('ready', () => process.send('ready'));

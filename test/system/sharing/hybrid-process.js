// One of several processes on one hot key. Given a job, it makes requests for a time and reports on them.
const { setImmediate: breathe } = require('node:timers/promises');
const Redis = require('ioredis');
const { createLimiter, hybridStore } = require('sluicegate');
const { redisStore } = require('sluicegate/redis');

const client = new Redis(process.env.TEST_REDIS_URL);
let calls = 0;
const { sendCommand } = client;
client.sendCommand = (...args) => (calls++, sendCommand.apply(client, args));

/** The same clock in every process. */
const nowMs = () => Number(process.hrtime.bigint() / 1000n) / 1000;

process.on('message', async ({ prefix, options, requests, forMs }) => {
  const store = hybridStore(redisStore({ client, prefix, timeout: '10s' }));
  const limiter = createLimiter({ ...options, name: 'hot', store });
  const admitted = [];
  const endsAt = nowMs() + forMs;
  let decisions = 0;
  calls = 0;
  while (decisions < requests || nowMs() < endsAt) {
    const askedAt = nowMs();
    const { allowed, retryAfterMs } = await limiter.consume('k');
    decisions++;
    if (allowed) admitted.push([askedAt, nowMs()]);
    else await (retryAfterMs < 1000 ? new Promise((resolve) => setTimeout(resolve, 1)) : breathe());
  }
  process.send({ admitted, decisions, calls });
});
process.on('disconnect', () => process.exit());
client.once('ready', () => process.send('ready'));

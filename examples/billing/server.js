// An API that is billed by the month. docs/plans.md explains each choice. Start it as often as you like:
//   ADMIN_TOKEN=secret PORT=3001 node examples/billing/server.js
//   curl -i -H 'X-Api-Key: key-acme' http://127.0.0.1:3001/api/forecast
//   curl -H 'X-Api-Key: key-acme' http://127.0.0.1:3001/usage
const { createHash, timingSafeEqual } = require('node:crypto');
const express = require('express');
const { Redis } = require('ioredis');
const { rateLimit } = require('sluicegate/express');
const { redisStore } = require('sluicegate/redis');
const { findCustomer, setPlan } = require('./customers');

const { REDIS_URL = 'redis://127.0.0.1:6379', REDIS_TIMEOUT, ADMIN_TOKEN, PORT = 3000 } = process.env;

// Requests beyond `included` are billed as overage, and those beyond `cap` are refused.
const PLANS = {
  free: { perSecond: 5, burst: 50, included: 20, cap: 20 },
  pro: { perSecond: 100, burst: 500, included: 50, cap: 200 },
};
const planOf = (req) => PLANS[req.customer.plan];

const client = new Redis(REDIS_URL);
client.on('error', (error) => console.error(`Redis: ${error.message}`));

const billingMonth = {
  algorithm: 'fixed-window',
  calendar: 'month',
  anchor: (req) => req.customer.billingDay,
  timeZone: (req) => req.customer.timeZone,
};

const quota = rateLimit({
  store: redisStore({ client, timeout: REDIS_TIMEOUT }),
  keyGenerator: (req) => req.customer.id,
  limits: [
    {
      name: 'rate',
      algorithm: 'token-bucket',
      limit: (req) => planOf(req).perSecond,
      window: '1s',
      burst: (req) => planOf(req).burst,
    },
    { name: 'included', ...billingMonth, limit: (req) => planOf(req).included, dryRun: true },
    { name: 'cap', ...billingMonth, limit: (req) => planOf(req).cap },
  ],
});
const { limiter } = quota;

limiter.on('decision', ({ decision }) => {
  const { allowed, key, refusedBy, reason, used, limit } = decision;
  if (!allowed) console.log(JSON.stringify({ event: 'refused', key, refusedBy, reason, used, limit }));
});

async function authenticate(req, res, next) {
  req.customer = await findCustomer('apiKey', req.get('X-Api-Key') ?? '');
  if (req.customer) next();
  else res.sendStatus(401);
}

const app = express();

app.get('/api/forecast', authenticate, quota, (req, res) => res.json({ tomorrow: 'sunny' }));

app.get('/usage', authenticate, async (req, res) => {
  const [{ used, resetMs, blockedMs, degraded }] = await limiter.usage({ included: req.customer.id });
  // While Redis is away, this process knows only part of the figure.
  if (degraded) return res.sendStatus(503);
  const { included } = planOf(req);
  const renews = resetMs > 0 ? new Date(Date.now() + resetMs) : null;
  res.json({ used, included, overage: Math.max(0, used - included), renews, blocked: blockedMs > 0 });
});

// What support can do.
const admin = express.Router({ mergeParams: true });
app.use('/admin/:id', requireAdmin, express.json(), admin);

admin.post('/plan', async (req, res) => {
  if (!Object.hasOwn(PLANS, req.body?.plan)) return res.sendStatus(400);
  await setPlan(req.params.id, req.body.plan);
  res.sendStatus(204);
});

admin.post('/credit', async (req, res) => {
  const requests = req.body?.requests;
  if (!Number.isInteger(requests) || requests < 0) return res.sendStatus(400);
  await limiter.adjust(req.params.id, { included: -requests, cap: -requests });
  res.sendStatus(204);
});

// While Redis is away, these hold in this process at once, and in the others when it is back.
admin.post('/block', async (req, res) => {
  const { degraded } = await limiter.block(req.params.id, '1d');
  res.sendStatus(degraded ? 202 : 204);
});

admin.post('/unblock', async (req, res) => {
  const { degraded } = await limiter.unblock(req.params.id);
  res.sendStatus(degraded ? 202 : 204);
});

function requireAdmin(req, res, next) {
  const digest = (text = '') => createHash('sha256').update(text).digest();
  const known =
    ADMIN_TOKEN && timingSafeEqual(digest(req.get('Authorization')), digest(`Bearer ${ADMIN_TOKEN}`));
  if (known) next();
  else res.sendStatus(401);
}

const server = app.listen(PORT, '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});

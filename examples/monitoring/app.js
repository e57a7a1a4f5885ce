// An app that reports on its limits. Run it with `node app.js`, with REDIS_URL set, and then:
//   curl http://127.0.0.1:3000/
//   curl http://127.0.0.1:9464/metrics
//   curl http://127.0.0.1:9464/refused
const express = require('express');
const { Redis } = require('ioredis');
const { register } = require('prom-client');
const { mostRefused } = require('sluicegate');
const { rateLimit } = require('sluicegate/express');
const { prometheusMetrics } = require('sluicegate/prometheus');
const { redisStore } = require('sluicegate/redis');

const client = new Redis(process.env.REDIS_URL).on('error', (error) => console.error(error.message));
const store = redisStore({ client, timeout: process.env.REDIS_TIMEOUT });

const metrics = prometheusMetrics();
const refused = mostRefused();
function observe(limiter) {
  metrics(limiter);
  refused.observe(limiter);
}

const app = express();
app.use(rateLimit({ name: 'api', limit: 10, window: '1m', store, observe }));
app.use(rateLimit({ name: 'stricter', limit: 5, window: '1m', dryRun: true, store, observe }));
app.get('/', (req, res) => res.send('Hello\n'));

// Keys identify clients, so these routes have a port of their own, for operators only.
const admin = express();
admin.get('/metrics', async (req, res) => res.type(register.contentType).send(await register.metrics()));
admin.get('/refused', (req, res) => res.json(refused.top(10)));

for (const [name, each, port] of [
  ['App', app, process.env.PORT ?? 3000],
  ['Admin', admin, process.env.ADMIN_PORT ?? 9464],
]) {
  const server = each.listen(port, '127.0.0.1', (error) => {
    if (error) throw error;
    console.log(`${name} on http://127.0.0.1:${server.address().port}`);
  });
}

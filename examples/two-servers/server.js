// Start this twice. Between them, the two servers admit each limit once.
//   PORT=3001 node examples/two-servers/server.js
//   PORT=3002 node examples/two-servers/server.js
const express = require('express');
const { Redis } = require('ioredis');
const { rateLimit } = require('sluicegate/express');
const { redisStore } = require('sluicegate/redis');

const {
  REDIS_URL = 'redis://127.0.0.1:6379',
  REDIS_PREFIX,
  REDIS_TIMEOUT,
  LIMIT = 100,
  PORT = 3000,
} = process.env;

const client = new Redis(REDIS_URL);
client.on('error', (error) => console.error(`Redis: ${error.message}`));
const store = redisStore({ client, prefix: REDIS_PREFIX, timeout: REDIS_TIMEOUT });

const app = express();
// A name keeps a limit's counters across deploys that change its amount.
app.use(rateLimit({ store, name: 'api', limit: LIMIT, window: '15m' }));

const loginLimit = rateLimit({
  store,
  name: 'login',
  limit: 5,
  window: '15m',
  lockout: '30m',
  skipSuccessfulRequests: true,
});
app.post('/login', loginLimit, express.json(), (req, res) => {
  res.sendStatus(req.body?.password === 'open sesame' ? 204 : 401);
});

app.get('/', (req, res) => res.json({ remaining: req.rateLimit.remaining }));

const server = app.listen(PORT, '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});

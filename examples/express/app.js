// node examples/express/app.js
// curl -i http://127.0.0.1:3000/
// curl -i http://127.0.0.1:3000/login -H 'Content-Type: application/json' -d '{"password":"guess"}'
const express = require('express');
const { rateLimit } = require('sluicegate/express');

const app = express();
app.use(rateLimit({ limit: process.env.LIMIT ?? 100, window: '15m' }));

// Stacked limiters all apply. This one counts only the attempts that fail.
const loginLimit = rateLimit({ limit: 5, window: '15m', lockout: '30m', skipSuccessfulRequests: true });
app.post('/login', loginLimit, express.json(), (req, res) => {
  res.sendStatus(req.body?.password === 'open sesame' ? 204 : 401);
});

app.get('/', (req, res) => res.json({ remaining: req.rateLimit.remaining }));

const server = app.listen(process.env.PORT ?? 3000, '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});
module.exports = server;

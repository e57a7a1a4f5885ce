// The app behind ../nginx/nginx.conf, with limits.yaml at the proxy. From this folder:
//   node app.js
//   npx sluicegate serve --config limits.yaml
//   nginx -p "$(mktemp -d)" -c "$PWD/../nginx/nginx.conf" -e stderr
//   curl -i -H 'Authorization: Bearer token-1' http://127.0.0.1:8080/api/report
const express = require('express');
const { rateLimit } = require('sluicegate/express');

const USERS = new Map([
  ['Bearer token-1', { id: 1 }],
  ['Bearer token-2', { id: 2 }],
]);

function authenticate(req, res, next) {
  req.user = USERS.get(req.get('Authorization'));
  if (req.user) next();
  else res.sendStatus(401);
}

const app = express();
app.set('trust proxy', 1);

const keyGenerator = (req) => req.user.id;
app.use('/api', authenticate, rateLimit({ name: 'user', limit: 100, window: '1m', keyGenerator }));
app.use('/api/report', rateLimit({ name: 'report', limit: 10, window: '1m', keyGenerator }));

app.get('/api/report', (req, res) => res.json({ report: 'costly' }));
app.get('/api/me', (req, res) => res.json(req.user));
app.post('/signup', (req, res) => res.sendStatus(201));
app.get('/', (req, res) => res.send('Hello\n'));

const server = app.listen(process.env.PORT ?? 3000, '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});

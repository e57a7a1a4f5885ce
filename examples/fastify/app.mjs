// node examples/fastify/app.mjs
// curl -i http://127.0.0.1:3000/
// curl -i http://127.0.0.1:3000/login -H 'Content-Type: application/json' -d '{"password":"guess"}'
import Fastify from 'fastify';
import rateLimit from 'sluicegate/fastify';

const app = Fastify();
await app.register(rateLimit, { limit: process.env.LIMIT ?? 100, window: '15m' });

// A route's limit replaces the global one and inherits its window. This one counts only failures.
const config = { rateLimit: { limit: 5, lockout: '30m', skipSuccessfulRequests: true } };
app.post('/login', { config }, (request, reply) => {
  reply.code(request.body?.password === 'open sesame' ? 204 : 401).send();
});

app.get('/', async (request) => ({ remaining: request.rateLimit.remaining }));
app.get('/health', { config: { rateLimit: false } }, async () => 'ok');

console.log(`Listening on ${await app.listen({ port: process.env.PORT ?? 3000, host: '127.0.0.1' })}`);

const express = require('express');
const { rateLimit } = require('sluicegate/express');

/** A shop whose `query` goes to a database that can run ten at once. */
function createShop(query) {
  const app = express();

  // Every request counts towards one key. Browsing gets in while fewer than 6 are running, and checkout up to 10.
  app.use(
    rateLimit({
      algorithm: 'concurrency',
      limit: (req) => (req.path === '/checkout' ? 10 : 6),
      keyGenerator: () => 'database',
      statusCode: 503,
    }),
  );

  app.get('/products', async (req, res) => res.json(await query('products')));
  app.post('/checkout', async (req, res) => res.json(await query('order')));
  return app;
}

module.exports = { createShop };

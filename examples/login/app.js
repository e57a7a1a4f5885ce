// A login form that resists guessing. docs/login.md explains each choice.
const express = require('express');
const { rateLimit } = require('sluicegate/express');

/** The one spelling of an account. The limiter and the user lookup must both go through it. */
function accountOf(req) {
  const email = req.body?.email;
  return typeof email === 'string' ? email.normalize('NFKC').trim().toLowerCase() : '';
}

/** `checkPassword(account, password)` is yours. `store` is optional. */
module.exports = function createApp({ checkPassword, store }) {
  const app = express();

  // Limits with one name share their counters, so these are named for the path that they guard.
  const path = '/login';
  const byAccount = `${path} account`;
  const lockout = { duration: '15m', max: '1d' };
  const loginLimit = rateLimit({
    store,
    limits: [
      { name: `${path} address`, limit: 20, window: '15m', lockout },
      { name: byAccount, limit: 5, window: '15m', lockout, keyGenerator: accountOf },
    ],
    skipSuccessfulRequests: true,
    // Both outcomes redirect, so the status cannot tell them apart.
    requestWasSuccessful: (req, res) => res.locals.signedIn === true,
    // The count would tell a stranger when an account's owner signs in.
    standardHeaders: false,
  });

  app.post(path, express.urlencoded({ limit: '4kb' }), loginLimit, async (req, res) => {
    const account = accountOf(req);
    if (!account || !(await checkPassword(account, req.body.password))) {
      return res.redirect(303, '/login?failed');
    }
    res.locals.signedIn = true;
    await req.rateLimit.limiter.reset({ [byAccount]: account });
    res.redirect(303, '/');
  });

  return app;
};

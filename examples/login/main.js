// node examples/login/main.js
// curl -i http://127.0.0.1:3000/login -d email=user@example.com -d password=guess
const { randomBytes, scrypt, scryptSync, timingSafeEqual } = require('node:crypto');
const { promisify } = require('node:util');
const createApp = require('./app');

const salt = randomBytes(16);
const hashes = new Map([['user@example.com', scryptSync('open sesame', salt, 32)]]);

async function checkPassword(account, password) {
  // Hashing first makes an unknown account take as long as a known one.
  const hash = await promisify(scrypt)(String(password), salt, 32);
  return hashes.has(account) && timingSafeEqual(hash, hashes.get(account));
}

const server = createApp({ checkPassword }).listen(process.env.PORT ?? 3000, '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});

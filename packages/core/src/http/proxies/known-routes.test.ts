import { KnownRoutes } from './known-routes';

test('made-up routes push out old ones, so that memory is bounded', () => {
  const routes = new KnownRoutes();
  let asked = 0;
  const request = {
    get ip() {
      asked++;
      return 'client';
    },
  };
  const visit = (hop) => routes.addressOf(request, 'peer', `client, ${hop}`);
  visit(0);
  visit(0);
  expect(asked).toBe(1);
  for (let hop = 1; hop <= 1000; hop++) visit(hop);
  visit(0);
  expect(asked).toBe(1002);
});

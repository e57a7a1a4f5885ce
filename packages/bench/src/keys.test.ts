import { isIPv4, isIPv6 } from 'node:net';
import { address, admissible, arrivals, ipv6Address } from './keys';

test('every index has an address of its own', () => {
  const all = Array.from({ length: 20_000 }, (_, index) => address(index));
  expect(new Set(all).size).toBe(all.length);
  expect(all.every(isIPv4)).toBe(true);
});

test('every index has an IPv6 address in a /56 of its own', () => {
  const all = Array.from({ length: 20_000 }, (_, index) => ipv6Address(index));
  const subnet = (ip) => ip.split(':', 4).map((group, i) => parseInt(group, 16) >> (i === 3 ? 8 : 0));
  expect(new Set(all.map((ip) => String(subnet(ip)))).size).toBe(all.length);
  expect(all.every(isIPv6)).toBe(true);
});

test.each([
  ['in turn', 0.01],
  ['uniform', 0.01],
  ['zipf', 0.35],
] as const)('%s arrivals repeat, stay in range, and give the first 1%% of keys %d', (distribution, share) => {
  const order = arrivals(distribution, 1000, 20_000);
  expect(String(arrivals(distribution, 1000, 20_000))).toBe(String(order));
  expect(Math.max(...order)).toBe(999);
  expect(order.filter((key) => key < 10).length / order.length / share).toBeCloseTo(1, 0);
});

test('each key is admissible up to the limit', () => {
  expect(admissible(Uint32Array.of(0, 1, 0, 0, 2, 0), 2)).toBe(4);
});

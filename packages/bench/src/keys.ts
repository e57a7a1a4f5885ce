export type Distribution = 'in turn' | 'uniform' | 'zipf';

/** Numbers in [0, 1), the same for the same seed. A linear congruential generator is plenty for traffic. */
export function seeded(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

/** A different IPv4 address for each index. `join` makes a flat string, as a socket would give. */
export function address(index: number): string {
  const bits = Math.imul(index + 1, 0x9e3779b1);
  return [bits >>> 24, (bits >>> 16) & 255, (bits >>> 8) & 255, bits & 255].join('.');
}

/** An IPv6 address for each index below 2 ** 24, each in a /56 of its own, which is what limiters count by. */
export function ipv6Address(index: number): string {
  const bits = Math.imul(index + 1, 0x9e3779b1);
  const groups = [(bits >>> 8) & 0xffff, ((bits & 255) << 8) + 1, 0x21a, 0x2bff, 0xfe3c, bits >>> 16];
  return ['2001:db8', ...groups.map((group) => group.toString(16))].join(':');
}

/** Which of `keys` clients makes each of `count` requests. */
export function arrivals(distribution: Distribution, keys: number, count: number): Uint32Array {
  const order = new Uint32Array(count);
  const random = seeded(1);
  if (distribution === 'in turn') return order.map((_, i) => i % keys);
  if (distribution === 'uniform') return order.map(() => random() * keys);
  // Inverts the continuous form of Zipf's law with exponent 1.
  return order.map(() => (keys + 1) ** random() - 1);
}

/** How many of these requests an exact limiter admits within one window. */
export function admissible(order: Uint32Array, limit: number): number {
  const hits = new Map<number, number>();
  for (const key of order) hits.set(key, Math.min(limit, (hits.get(key) ?? 0) + 1));
  return [...hits.values()].reduce((sum, each) => sum + each, 0);
}

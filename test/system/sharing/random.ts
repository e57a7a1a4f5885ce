// Reading a global is slow inside Jest, and simulations draw millions of numbers.
const { imul } = Math;

/** A repeatable stand-in for `Math.random`. */
export function seeded(seed: number): () => number {
  let count = imul(seed, 0x2545f491);
  return () => {
    let bits = (count = (count + 0x9e3779b9) | 0);
    bits = imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

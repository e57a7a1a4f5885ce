import fc from 'fast-check';
import { MAX_KEY_LENGTH } from '../../../packages/core/src/base/key';
import { codecFor, PacketText, MAX_PACKET_BYTES } from '../../../packages/core/src/stores/gossip/packet';
import { codec, Fleet, START } from './fleet';

const header = { origin: 2 ** 48 - 1, sentAt: START, round: 2 ** 40, asks: false };
const entry = {
  tag: 'abcdefg',
  kind: 0,
  origin: 2 ** 47,
  at: 1,
  until: 2 ** 50,
  amount: 1e15,
  refunded: 1e15,
};
const runs = (numRuns) => ({ seed: 1, numRuns });

function packetOf(...keys) {
  const draft = new PacketText(header);
  const added = keys.filter((key) => draft.add({ ...entry, key }));
  return { added, packet: codec.seal(draft.finished) };
}

test('any keys come back as they went, in a packet that fits the smallest MTU', () => {
  const unit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
  const keys = fc.array(fc.string({ unit, maxLength: MAX_KEY_LENGTH, size: 'max' }), { minLength: 1 });
  const longest = ['\0', '\ud800'].map((each) => [[each.repeat(MAX_KEY_LENGTH), 'a']]);
  const property = fc.property(keys, (all) => {
    const { added, packet } = packetOf(...all);
    expect(added[0]).toBe(all[0]);
    expect(packet.length + 48).toBeLessThanOrEqual(1280);
    expect(codec.open(packet)).toEqual({ ...header, entries: added.map((key) => ({ ...entry, key })) });
  });
  fc.assert(property, { ...runs(100), examples: longest });
});

test('a packet shows no key, and no two are alike', () => {
  const [first, second] = [1, 2].map(() => packetOf('alice@example.com').packet);
  expect(first.includes('alice')).toBe(false);
  expect(second.includes(first.subarray(40, 48))).toBe(false);
});

test('another secret, any flipped bit, any cut and any addition are refused', () => {
  const { packet } = packetOf('k');
  const forged = [Buffer.concat([packet, Buffer.of(0)])];
  for (let bit = 0; bit < packet.length * 8; bit++) {
    forged.push(Buffer.from(packet.map((byte, i) => (i === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte))));
  }
  for (let cut = 1; cut <= packet.length; cut++) forged.push(packet.subarray(cut), packet.subarray(0, -cut));
  expect(forged.filter((each) => codec.open(each))).toEqual([]);
  expect(codecFor('another secret entirely').open(packet)).toBeUndefined();
});

test('random bytes are refused', () => {
  const bytes = fc.uint8Array({ maxLength: MAX_PACKET_BYTES + 100, size: 'max' });
  fc.assert(
    fc.property(bytes, (each) => codec.open(Buffer.from(each)) === undefined),
    runs(500),
  );
});

test('with the right secret, a packet with any field malformed is refused whole', () => {
  const fleet = new Fleet(1, { limit: 10, window: '1m' });
  const [tag] = fleet.nodes[0].replica.limits.keys();
  const row = [tag, 'k', 0, 0, 0, 60_000, 3, 0];
  const body = (rows) => [7, START, 0, false, rows];
  const open = (value) => codec.open(codec.seal(JSON.stringify(value)));
  fleet.nodes[0].messenger.receive(open(body([row])), '1');
  expect(fleet.remaining('k')).toEqual([7]);

  const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(0.5, 1e300, '1', null, [[]]));
  const differs = (good, bad) =>
    typeof good === 'number' ? !Number.isSafeInteger(bad) : typeof good !== typeof bad;
  const property = fc.property(junk, fc.nat(7), (bad, i) => {
    if (differs(row[i], bad)) expect(open(body([row, row.with(i, bad)]))).toBeUndefined();
    if (i < 4 && differs(body([])[i], bad)) expect(open(body([row]).with(i, bad))).toBeUndefined();
    expect([open(bad), open(body([bad])), open(body([row.slice(0, i)]))].filter(Boolean)).toEqual([]);
  });
  fc.assert(property, runs(500));
  for (const bad of [row.with(2, 3), row.with(6, -1), row.with(7, 4)])
    expect(open(body([bad]))).toBeUndefined();
  expect(codec.open(codec.seal('[7,'))).toBeUndefined();
});

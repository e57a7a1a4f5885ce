import { Fleet, INTERVAL_MS, START } from './fleet';
import { busiest } from './spans';

const NODES = 50;
const PER_SECOND = 10;
const LIMIT = 600;
const WINDOW_MS = 4000;
const MAX_DELAY_MS = 10;
const [SPLIT_AT, HEALED_AT, ENDS_AT] = [3500, 7000, 13_000];
/** The bound and the time to heal that docs/sharing.md gives. */
const OVERSHOOT = ((NODES - 1) * PER_SECOND * 2 * INTERVAL_MS) / 1000;
const HEALING_MS = 15 * INTERVAL_MS;
const IP_AND_UDP_BYTES = 28;

test('50 nodes with 20% loss stay within the bound, before a partition and once it has healed', () => {
  const fleet = new Fleet(
    NODES,
    { limit: LIMIT, window: WINDOW_MS },
    { loss: 0.2, maxDelayMs: MAX_DELAY_MS },
  );
  const admitted = [];
  let bytes = 0;
  const split = () => fleet.now - START >= SPLIT_AT && fleet.now - START < HEALED_AT;
  fleet.connected = (from, to) => !split() || from % 2 === to % 2;
  fleet.onSend = (packet) => void (bytes += packet.length + IP_AND_UDP_BYTES);

  const { limiters } = fleet;
  fleet.run(ENDS_AT, () => {
    const elapsedMs = fleet.now - START;
    const request = (elapsedMs * NODES * PER_SECOND) / 1000;
    if (request % 1 === 0 && limiters[(request * 7) % NODES].consume('203.0.113.7').allowed)
      admitted.push(elapsedMs);
  });

  const before = busiest(admitted, WINDOW_MS, 0, SPLIT_AT);
  const during = busiest(admitted, WINDOW_MS, SPLIT_AT, HEALED_AT + HEALING_MS);
  const after = busiest(admitted, WINDOW_MS, HEALED_AT + HEALING_MS);
  const perSecond = Math.round(bytes / NODES / (ENDS_AT / 1000));
  process.stdout.write(
    `Limit ${LIMIT}, bound ${LIMIT + OVERSHOOT}. Busiest window: ${before} connected, ${during} split in two, ` +
      `${after} healed. Sent ${perSecond} bytes per node a second.\n`,
  );

  for (const most of [before, after]) {
    expect(most).toBeGreaterThanOrEqual(0.95 * LIMIT);
    expect(most).toBeLessThanOrEqual(LIMIT + OVERSHOOT);
  }
  expect(during).toBeGreaterThan(LIMIT + OVERSHOOT);
  expect(during).toBeLessThanOrEqual(2 * (LIMIT + OVERSHOOT));
}, 120_000);

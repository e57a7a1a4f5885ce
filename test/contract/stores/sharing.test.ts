// The suites that hold for any store, run over the hybrid and gossip stores. Those that need exact figures for
// large limits, or every algorithm, are left out: test/system/sharing has the bounds that take their place.
import { hybridStore } from 'sluicegate';
import { Replica } from '../../../packages/core/src/stores/gossip/replica';
import { ProcessClock } from '../../../packages/core/src/stores/memory/clock';
import { STORES } from './stores';

const redis = STORES.find((store) => store.name === 'Redis');
const hybrid = {
  name: 'hybrid',
  // The two that take chunks, and one of those that pass straight through.
  algorithms: ['sliding-window', 'sliding-log', 'concurrency'],
  open: (clock) => hybridStore(redis.open(clock), { clock: clock.read }),
};
const gossip = {
  name: 'gossip',
  algorithms: ['sliding-window', 'sliding-log', 'sliding-counter'],
  open: (clock) =>
    new Replica({ origin: 1, intervalMs: 1, maxEntries: 200_000, clock: new ProcessClock(clock.read) }),
};

STORES.splice(0, STORES.length, hybrid, gossip);
require('./counting.test');
// The suite above chooses amounts per request, which gossip refuses for buckets.
gossip.algorithms.push('token-bucket', 'gcra');
require('./features.test');

import type { Section } from '../row';
import { commands } from './commands';
import { featuresInMemory, featuresOnRedis } from './features';
import { http } from './http';
import { memory } from './memory';
import { redis } from './redis';
import { scaling } from './scaling';

export const SECTIONS: Section[] = [
  redis,
  memory,
  http,
  featuresOnRedis,
  featuresInMemory,
  scaling,
  commands,
];

/** What `--quick` leaves out to stay under two minutes: the longest rows, and variations on others. */
export const NOT_QUICK =
  /algorithms|cluster|1m-bytes|1-key|fresh|count-min|replay-10m|sliding-log-redis|scaling\/1m|zipf|features|control|pipelining|redis-refused|fetch-redis/;

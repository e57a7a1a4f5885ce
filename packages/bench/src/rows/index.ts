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

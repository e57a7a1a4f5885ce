import type { Row, Section } from '../row';
import { commands } from './commands';
import { distance } from './distance';
import { featuresInMemory, featuresOnRedis } from './features';
import { clients, http } from './http';
import { memory } from './memory';
import { redis } from './redis';
import { scaling } from './scaling';
import { sql } from './sql';

export const SECTIONS: Section[] = [
  redis,
  distance,
  sql,
  memory,
  http,
  clients,
  featuresOnRedis,
  featuresInMemory,
  scaling,
  commands,
];

export const ROWS: Row[] = SECTIONS.flatMap((section) => section.rows);

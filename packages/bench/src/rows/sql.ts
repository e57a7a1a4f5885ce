import type { SqlWorkload } from '../probes/sql';
import type { Row, Section, Target } from '../row';
import { OURS } from '../sample';
import { startPostgres } from '../servers';
import { NEVER_REACHED } from './field';

const PEER = 'rate-limiter-flexible';
const WAL = 'PRAGMA journal_mode = WAL';

type Load = Partial<SqlWorkload> & Pick<SqlWorkload, 'keys' | 'count'>;

/** `peerCount` shortens the peer's rounds where it is far slower. */
function row(id: string, title: string, target: Target, load: Load, peerCount = load.count): Row {
  const job = { probe: 'sql', limit: 100, inFlight: 1, ...load } as const;
  return {
    id,
    servers: load.pragmas === undefined ? startPostgres : undefined,
    contenders: { [OURS]: { ...job, limiter: OURS }, [PEER]: { ...job, limiter: PEER, count: peerCount } },
    figures: [{ title, metric: 'perSecond', against: [PEER], target }],
    seconds: load.pragmas === undefined ? 7 : 4,
  };
}

export const sql: Section = {
  title: 'Decisions on PostgreSQL and SQLite',
  rows: [
    row(
      'postgres/1-in-flight',
      'PostgreSQL, 1 in flight',
      { times: 0.8, floor: 0.5 },
      { keys: 300, count: 1500 },
    ),
    row(
      'postgres/64-in-flight',
      'PostgreSQL, 64 in flight',
      { times: 5, floor: 3 },
      { keys: 2000, count: 10_000, inFlight: 64 },
    ),
    row(
      'postgres/hot-key',
      'PostgreSQL, one key, 64 in flight',
      { times: 10 },
      { keys: 1, count: 20_000, inFlight: 64, limit: NEVER_REACHED },
      2000,
    ),
    row(
      'sqlite/wal',
      'SQLite in WAL mode, where the peer flushes each commit',
      { times: 2 },
      { keys: 600, count: 3000, pragmas: WAL },
    ),
    row(
      'sqlite/no-flush',
      'SQLite in WAL mode, where neither does',
      { times: 2 },
      { keys: 2000, count: 10_000, pragmas: `${WAL}; PRAGMA synchronous = NORMAL` },
    ),
  ],
};

import type { Job } from './probes';
import { startRemote, type Remote } from './remote';
import type { Row } from './row';
import type { Sample } from './sample';

/** Every round of each contender, by name. */
export type Samples = Record<string, Sample[]>;

/** How much longer than its whole row one step may take, before its process counts as hung. */
const PATIENCE_MS = 30_000;

/** Fills the row's time with rounds. In each, the contenders run one at a time, and another goes first. */
export async function runRow(row: Row): Promise<Samples> {
  const { contenders, seconds, launches = 1, oneRound } = row;
  const names = Object.keys(contenders);
  const samples: Samples = Object.fromEntries(names.map((name) => [name, []]));
  let rounds = 0;
  for (let launch = 0; launch < launches; launch++) {
    const deadline = oneRound ? 0 : performance.now() + (seconds * 1000) / launches;
    const servers = await row.servers?.();
    const remotes = new Map<string, Remote<Job>>();
    try {
      // Warming up all at once would starve the servers, and a store would take that for an outage.
      const unopened = names.values();
      const opener = async () => {
        for (const name of unopened) {
          remotes.set(name, startRemote(PATIENCE_MS + seconds * 1000));
          await remotes
            .get(name)!
            .open(contenders[name]!, servers?.ports ?? [])
            .catch(blame(name));
        }
      };
      const opened = await Promise.allSettled([opener(), opener()]);
      for (const result of opened) if (result.status === 'rejected') throw result.reason;
      for (let lastMs = 0; lastMs === 0 || performance.now() + lastMs / 2 < deadline; rounds++) {
        const startMs = performance.now();
        for (const turn of names.keys()) {
          const name = names[(rounds + turn) % names.length]!;
          samples[name]!.push(await remotes.get(name)!.round().catch(blame(name)));
        }
        lastMs = performance.now() - startMs;
      }
    } finally {
      await Promise.all([...remotes.values()].map((remote) => remote.stop()));
      await servers?.stop();
    }
  }
  return samples;
}

const blame = (name: string) => (cause: Error) => {
  throw new Error(`${name}: ${cause.message}`, { cause });
};

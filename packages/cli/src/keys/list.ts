import { readCount, type Admin } from 'sluicegate/internal';
import { count, note, printable, table } from '../terminal';
import { command, describeIdle, type Printout } from './command';
import { identityOf, useLines, useOf, type Use } from './use';

export const run = command({
  usage: 'list [NAME]',
  help: `Lists the limits that have keys or, with NAME, its clients: the refused and the busiest first.

  --top COUNT          how many clients to show; default 100`,
  prepare([name], { top = 100 }) {
    const most = readCount('--top', top, 1, 100_000);
    return (admin) => (name === undefined ? listLimits(admin) : listClients(admin, name, most));
  },
});

async function listLimits(admin: Admin): Promise<Printout> {
  const json = (await admin.survey()).map(({ limit, keys }) => ({ ...identityOf(limit), keys }));
  if (json.length === 0) return { json, lines: [printable(`No limit has keys ${admin.place}`)] };
  return { json, lines: table([['name', 'algorithm', 'window', 'keys'], ...json.map(Object.values)]) };
}

async function listClients(admin: Admin, name: string, most: number): Promise<Printout> {
  // By limit and key, because a scan may meet a key twice.
  let kept = new Map<string, Use>();
  const worst = (): [string, Use][] => [...kept].sort(([, a], [, b]) => worseFirst(a, b)).slice(0, most);
  const found = await admin.survey(name, async (outline, keys) => {
    const look = async (key: string): Promise<void> => {
      const limit = await admin.recall(outline, key);
      if (limit) kept.set(`${limit.id}:${key}`, await useOf(admin, { limit, key, held: true }));
    };
    await Promise.all(keys.map(look));
    if (kept.size > 2 * most) kept = new Map(worst());
  });
  if (found.length === 0) note(await describeIdle(admin, name));
  const uses = worst().map(([, use]) => use);
  const total = found.reduce((sum, { keys }) => sum + keys, 0);
  const more = total > most ? [`${count(uses.length)} of ${count(total)} keys; --top shows more`] : [];
  return { json: uses, lines: [...useLines(uses), ...more] };
}

function worseFirst(a: Use, b: Use): number {
  const left = ({ remaining, limit }: Use): number => remaining! / limit!;
  return b.retryAfterMs - a.retryAfterMs || left(a) - left(b) || (a.key < b.key ? -1 : 1);
}

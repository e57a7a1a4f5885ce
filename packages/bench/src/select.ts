import type { Row } from './row';

export interface Selection {
  /** Each is a list of ids and prefixes of ids, separated by commas. */
  only?: string[];
  quick?: boolean;
}

/** The rows to run, in their usual order. A whole id names that row alone, even if other ids begin with it. */
export function selectRows(rows: readonly Row[], { only, quick }: Selection): Row[] {
  if (only === undefined) return rows.filter(({ runs }) => (quick ? runs === 'quick' : runs !== 'named'));
  const names = only.flatMap((list) => list.split(',')).map((name) => name.trim());
  const chosen = names.flatMap((name) => {
    const found = rows.filter(({ id }) => id.startsWith(name));
    if (name === '' || found.length === 0) {
      throw new Error(`--only: "${name}" is not the id of a row, or the start of one. See --list.`);
    }
    return found.find(({ id }) => id === name) ?? found;
  });
  return rows.filter((row) => chosen.includes(row));
}

/** Controls, line breaks, direction overrides, invisible characters and half characters. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** A database's URL that has credentials or a query, or that was cut short before either could show. */
const SECRET_URL = /\b((?:rediss?|postgres(?:ql)?):\/\/)(?:.*@\S*|\S*[?…]\S*)/gi;

/** Text from clients, logs or Redis, unable to move the cursor or to pass for another line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (found) =>
    found.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}

/** Undoes `printable`, for text that was copied from our output. */
export function fromPrintable(text: string): string {
  return text.replace(/\\u([\da-f]{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** An error as one safe line. A misplaced argument can put a URL in any message. */
export function errorLine(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return printable(message.replace(/\s*\n\s*/g, ' ').replace(SECRET_URL, '$1…'));
}

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** To standard error, which leaves `--json` output whole. */
export function note(line: string): void {
  console.error('sluicegate: %s', printable(line));
}

/** The escapes that `printable` adds are JSON's own, so the value parses back unchanged. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2).split('\n').map(printable));
}

export function count(value: number): string {
  return value.toLocaleString('en-US');
}

/** Lines of aligned columns. A column that holds numbers is aligned to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? count(cell) : printable(cell))),
  );
  const columns = (rows[0] ?? []).map((_, i) => ({
    width: cells.reduce((widest, row) => Math.max(widest, row[i]!.length), 0),
    numeric: rows.some((row) => typeof row[i] === 'number'),
  }));
  return cells.map((row) =>
    columns
      .map(({ width, numeric }, i) => (numeric ? row[i]!.padStart(width) : row[i]!.padEnd(width)))
      .join('  ')
      .trimEnd(),
  );
}

const UNITS = Object.entries({ d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 });

/** Exact, as in `1h 30m`. */
export function duration(totalMs: number): string {
  const parts = UNITS.map(([unit, unitMs], i) => {
    const amount = Math.floor((totalMs % (UNITS[i - 1]?.[1] ?? Infinity)) / unitMs);
    return amount > 0 ? `${amount}${unit}` : '';
  });
  return parts.filter(Boolean).join(' ') || '0s';
}

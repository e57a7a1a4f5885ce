import { readCount, type LimitOptions } from 'sluicegate/internal';
import { keysOf, readRules } from '../rules';
import { checkUnit, readSubnetFlag, usageError, withArgs, type Flags } from '../usage';
import { print, printJson } from '../terminal';
import { restrainHeap } from './heap';
import { Input } from './input';
import { MAX_LINE_LENGTH } from './lines';
import { LOGGED_HEADERS } from './parse';
import { replay, type ReplayOptions } from './replay';
import { reportLines } from './report';

const HELP = `Usage: sluicegate replay [LOG] --limit COUNT --window DURATION
       sluicegate replay [LOG] --config limits.yaml

Shows what limits would have done to the traffic in an nginx or Apache access log, on the log's own time.
LOG is in the common or combined format: a file, a .gz file, or standard input if it is - or left out.
Lines that cannot be read, or that are longer than ${MAX_LINE_LENGTH} characters, are counted and skipped.

  --limit COUNT        requests for each client address in a window
  --window DURATION    such as 1m or "15 minutes"
  --algorithm NAME     default sliding-window
  --burst COUNT        the capacity of a bucket
  --lockout DURATION   once refused, refused for this long
  --ipv6-subnet BITS   how much of an IPv6 address is one client; default 56, false for all of it
  --config FILE        the rules file of sluicegate serve, in place of the options above
  --top COUNT          how many of the worst offenders to show; default 10
  --max-keys COUNT     the most keys that the limiter holds at once; default 1000000
  --json               print JSON`;

type Limits = Omit<ReplayOptions, 'top' | 'maxKeys'>;

export const run = withArgs(HELP, async (positionals, allFlags, json) => {
  const { config, top = 10, 'max-keys': maxKeys = 1_000_000, ...flags } = allFlags;
  if (positionals.length > 1) {
    throw usageError(`replay reads one log, not ${positionals.join(', ')}. Pipe several in, oldest first`);
  }
  if (positionals.length === 0 && process.stdin.isTTY) throw usageError('Name a log file, or pipe one in');
  const limits = config === undefined ? fromFlags(flags) : await fromRules(config, flags);
  const options = {
    ...limits,
    top: readCount('--top', top, 0, 10_000),
    maxKeys: readCount('--max-keys', maxKeys, 1),
  };

  const input = new Input(positionals[0] ?? '-');
  const report = await replay(
    () => input.text(),
    options,
    (lines) => {
      restrainHeap();
      input.showProgress(lines);
    },
  ).finally(() => input.clearProgress());
  if (json) printJson(report);
  else print(reportLines(report));
});

function fromFlags({ 'ipv6-subnet': subnet, ...limit }: Flags): Limits {
  if (limit.algorithm === 'concurrency') {
    throw usageError('concurrency cannot be replayed: an access log does not say when a request ended');
  }
  if (limit.limit === undefined || limit.window === undefined) {
    throw usageError('replay needs --limit and --window, as in --limit 100 --window 1m, or else --config');
  }
  checkUnit('--window', limit.window);
  checkUnit('--lockout', limit.lockout);
  return {
    limiter: limit as LimitOptions,
    ipv6Subnet: readSubnetFlag(subnet),
    detail: 'address',
    notes: [],
  };
}

async function fromRules(file: string, flags: Flags): Promise<Limits> {
  const [flag] = Object.keys(flags);
  if (flag !== undefined) throw usageError(`--${flag} cannot go with --config: set it in ${file}`);

  const { rules, ipv6Subnet, gate } = await readRules(file);
  const addressed = rules.filter(({ header }) => header === undefined);
  const notes = rules.flatMap(({ limit: { name }, header, host }) => [
    header &&
      !LOGGED_HEADERS.includes(header) &&
      `"${name}" was counted by address: a log has no ${header} header.`,
    host && `"${name}" applies only to lines that start with their virtual host.`,
  ]);
  if (gate.maxWait !== undefined)
    notes.push('maxWait is not replayed: requests that would wait count as refused.');
  return {
    limiter: { limits: rules.map((rule) => rule.limit) },
    keysOf: (request) => keysOf(rules, request),
    byAddress: (addressed.find(({ path }) => path === undefined) ?? addressed[0])?.limit.name,
    ipv6Subnet,
    detail: rules.some(({ header = '' }) => LOGGED_HEADERS.includes(header)) ? 'headers' : 'request',
    notes: notes.flatMap((note) => note || []),
  };
}

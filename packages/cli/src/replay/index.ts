import { readCount, type LimitOptions } from 'sluicegate/internal';
import { keysOf, readRules, type RulesFile } from '../rules';
import { checkUnit, readSubnetFlag, usageError, withArgs, type Flags } from '../usage';
import { print, printJson } from '../terminal';
import type { Gaps } from './gaps';
import { restrainHeap } from './heap';
import { Input } from './input';
import { MAX_LINE_LENGTH } from './lines';
import { replay, type ReplayOptions } from './replay';
import { reportLines } from './report';

const HELP = `Usage: sluicegate replay [LOG] --limit COUNT --window DURATION
       sluicegate replay [LOG] --config limits.yaml

Shows what limits would have done to the traffic in an access log, on the log's own time.
LOG is a file, a .gz file, or standard input if it is - or left out. It may be in the common or combined
format, in that of an AWS load balancer (ALB), or JSON lines from Caddy, pino, Traefik or nginx.
Lines that cannot be read, or that are longer than ${MAX_LINE_LENGTH} characters, are counted and skipped.

  --limit COUNT        requests for each client address in a window
  --window DURATION    such as 1m or "15 minutes"
  --algorithm NAME     default sliding-window
  --burst COUNT        the capacity of a bucket
  --lockout DURATION   once refused, refused for this long
  --ipv6-subnet BITS   how much of an IPv6 address is one client; default 56, false for all of it
  --config FILE        the rules file of sluicegate serve, in place of the options above
  --trust-proxy COUNT  JSON lines: how many proxies added to the logged X-Forwarded-For; default 0
  --top COUNT          how many of the worst offenders to show; default 10
  --max-keys COUNT     the most keys that the limiter holds at once; default 1000000
  --json               print JSON`;

type Limits = Omit<ReplayOptions, 'top' | 'maxKeys' | 'trustProxy'>;

export const run = withArgs(HELP, async (positionals, allFlags, json) => {
  const { config, top = 10, 'max-keys': maxKeys = 1_000_000, 'trust-proxy': hops = 0, ...flags } = allFlags;
  if (positionals.length > 1) {
    throw usageError(`replay reads one log, not ${positionals.join(', ')}. Pipe several in, oldest first`);
  }
  if (positionals.length === 0 && process.stdin.isTTY) throw usageError('Name a log file, or pipe one in');
  const limits = config === undefined ? fromFlags(flags) : await fromRules(config, flags);
  const options = {
    ...limits,
    top: readCount('--top', top, 0, 10_000),
    trustProxy: readCount('--trust-proxy', hops, 0, 100),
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
    headers: [],
    notesOn: () => [],
  };
}

async function fromRules(path: string, flags: Flags): Promise<Limits> {
  const [flag] = Object.keys(flags);
  if (flag !== undefined) throw usageError(`--${flag} cannot go with --config: set it in ${path}`);

  const file = await readRules(path);
  const { rules, ipv6Subnet } = file;
  const addressed = rules.filter(({ header }) => header === undefined);
  return {
    limiter: { limits: rules.map((rule) => rule.limit) },
    keysOf: (request) => keysOf(rules, request, file.allowList),
    byAddress: (addressed.find((rule) => rule.path === undefined) ?? addressed[0])?.limit.name,
    ipv6Subnet,
    detail: 'request',
    headers: rules.flatMap(({ header }) => header ?? []),
    notesOn: (gaps) => notesOn(file, gaps),
  };
}

function notesOn({ rules, gate }: RulesFile, gaps: Gaps): string[] {
  const notes = rules.flatMap(({ limit: { name }, header, host }) => [
    header &&
      gaps.headers.has(header) &&
      `"${name}" was counted by address: the log has no ${header} header.`,
    host && gaps.host && `"${name}" was not applied to the lines that name no host.`,
  ]);
  if (gate.maxWait !== undefined) {
    notes.push('maxWait is not replayed: requests that would wait count as refused.');
  }
  return notes.flatMap((note) => note || []);
}

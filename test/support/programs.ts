import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const CACHE = join(__dirname, '../../.cache/programs');

/** The package that holds each program. */
const PACKAGES = {
  'redis-server': { conda: 'redis-server', debian: 'redis-server' },
  'valkey-server': { conda: 'valkey-server', debian: 'valkey-server' },
  nginx: { conda: 'nginx', debian: 'nginx' },
  traefik: { conda: 'traefik', debian: undefined },
  caddy: { conda: 'caddy', debian: 'caddy' },
  postgres: { conda: 'postgresql', debian: 'postgresql' },
  initdb: { conda: 'postgresql', debian: 'postgresql' },
  pgbouncer: { conda: undefined, debian: 'pgbouncer' },
  node: { conda: 'nodejs', debian: undefined },
  bun: { conda: 'bun', debian: undefined },
  deno: { conda: 'deno', debian: undefined },
  openssl: { conda: 'openssl', debian: 'openssl' },
  promtool: { conda: undefined, debian: 'prometheus' },
  'lua5.4': { conda: undefined, debian: 'lua5.4' },
  luacheck: { conda: undefined, debian: 'lua-check' },
};

export type ProgramName = keyof typeof PACKAGES;

/**
 * The path of a program: the one on PATH, else conda-forge's or Debian's build, unpacked under .cache.
 * `version` is a prefix such as '7' or '6.2'. Throws, saying what to install, if there is none to be had.
 *
 * It blocks, so call it at the top of a test file, where a first download counts against no timeout.
 */
export function program(name: ProgramName, version?: string): string {
  const { conda, debian } = PACKAGES[name];
  const spec = conda && (version ? `${conda}=${version}` : conda);
  const home = join(CACHE, (spec ?? debian ?? name).replace('=', '-'));
  const ready = join(home, '.ready');
  const unpacked = () => find(name, [join(home, 'bin'), join(home, 'sbin')], version);
  const cached = () => (fs.existsSync(ready) ? unpacked() : undefined);

  const obtain = () => {
    const failures: string[] = [];
    for (const install of [() => fromConda(spec, home), () => fromDebian(debian, home)]) {
      try {
        fs.rmSync(home, { recursive: true, force: true });
        install();
        const path = unpacked();
        if (!path) throw new Error('the package held no such program');
        fs.writeFileSync(ready, '');
        return path;
      } catch (error) {
        failures.push(`  - ${(error as Error).message.trim()}`);
      }
    }
    throw new Error(
      [
        `The tests need ${name}${version ? ` ${version}` : ''} on PATH. Install it with one of:`,
        ...(debian && !version ? [`  apt-get install ${debian}`] : []),
        ...(spec ? [`  conda install -c conda-forge ${spec}`] : []),
        'Fetching it failed:',
        ...failures,
      ].join('\n'),
    );
  };

  return find(name, pathDirs(), version) ?? cached() ?? locked(`${home}.lock`, () => cached() ?? obtain());
}

/** For a program that only one of the two sources has. In CI its absence is an error; elsewhere it is reported. */
export function programIfAny(name: ProgramName): string | undefined {
  try {
    return program(name);
  } catch (error) {
    if (process.env.CI) throw error;
    process.stderr.write(`SKIPPING what needs ${name}. ${(error as Error).message}\n`);
    return undefined;
  }
}

const pathDirs = () => (process.env.PATH ?? '').split(delimiter);

function find(name: string, dirs: string[], version?: string): string | undefined {
  return dirs
    .map((dir) => join(dir, name))
    .find((path) => fs.existsSync(path) && (!version || `${versionOf(path)}.`.startsWith(`${version}.`)));
}

export function versionOf(path: string): string | undefined {
  const { stdout, stderr } = spawnSync(path, ['--version'], { encoding: 'utf8' });
  return /\d+(\.\d+)+/.exec(`${stdout}${stderr}`)?.[0];
}

const run = (command: string, args: string[], cwd?: string) =>
  execFileSync(command, args, { cwd, env: { ...process.env, LC_ALL: 'C' }, encoding: 'utf8', stdio: 'pipe' });

function fromConda(spec: string | undefined, home: string): void {
  if (!spec) throw new Error('conda-forge has no suitable package');
  const conda = ['micromamba', 'mamba', 'conda'].map((name) => find(name, pathDirs())).find(Boolean);
  if (!conda) throw new Error('micromamba, mamba and conda are not on PATH');
  process.stderr.write(`Fetching ${spec} from conda-forge\n`);
  run(conda, ['create', '-y', '-q', '-p', home, '--override-channels', '-c', 'conda-forge', spec]);
}

/** Unpacks instead of installing, which needs no root and starts no system service. */
function fromDebian(name: string | undefined, home: string): void {
  if (!name) throw new Error('Debian has no suitable package');
  const aptGet = find('apt-get', pathDirs());
  if (!aptGet) throw new Error('apt-get is not on PATH');
  process.stderr.write(`Fetching ${name} with apt-get\n`);

  const [work, root, bin] = [join(home, 'apt'), join(home, 'root'), join(home, 'bin')];
  for (const dir of [join(work, 'lists/partial'), bin]) fs.mkdirSync(dir, { recursive: true });
  const apt = (...args: string[]) =>
    run(aptGet, ['-o', `Dir::State::Lists=${work}/lists`, '-o', `Dir::Cache=${work}`, ...args], work);
  apt('update');
  const plan = apt('install', '--simulate', '--no-install-recommends', name);
  apt('download', ...new Set([name, ...(plan.match(/(?<=^Inst )\S+/gm) ?? [])]));
  for (const deb of inside(work).filter((path) => path.endsWith('.deb'))) run('dpkg', ['-x', deb, root]);
  fs.rmSync(work, { recursive: true });

  // Debian keeps PostgreSQL off PATH, whether it was unpacked here or was installed already.
  const postgres = [root, '/'].flatMap((base) => inside(join(base, 'usr/lib/postgresql')));
  const dirs = [join(root, 'usr/bin'), join(root, 'usr/sbin'), ...postgres.map((dir) => join(dir, 'bin'))];
  const libraries = inside(join(root, 'usr/lib'));
  // luacheck is a Lua 5.1 script, which has to find its interpreter and its modules.
  const environment = [
    `LD_LIBRARY_PATH='${libraries.join(':')}'`,
    `PATH='${root}/usr/bin':"$PATH"`,
    `LUA_PATH='${root}/usr/share/lua/5.1/?.lua;${root}/usr/share/lua/5.1/?/init.lua;;'`,
    `LUA_CPATH='${libraries.map((dir) => `${dir}/lua/5.1/?.so;`).join('')};'`,
  ].join(' ');
  for (const program of Object.keys(PACKAGES)) {
    const path = find(program, dirs);
    const launcher = `#!/bin/sh\n${environment} exec '${path}' "$@"\n`;
    if (path) fs.writeFileSync(join(bin, program), launcher, { mode: 0o755 });
  }
}

const inside = (dir: string) =>
  fs.existsSync(dir) ? fs.readdirSync(dir).map((name) => join(dir, name)) : [];

/** Runs `work` in one process at a time. The lock is a symlink, made atomically, to its holder's pid. */
function locked<T>(lock: string, work: () => T): T {
  fs.mkdirSync(dirname(lock), { recursive: true });
  for (;;) {
    try {
      fs.symlinkSync(String(process.pid), lock);
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    try {
      process.kill(Number(fs.readlinkSync(lock)), 0);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ESRCH') fs.rmSync(lock, { force: true });
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
  }
  try {
    return work();
  } finally {
    fs.rmSync(lock, { force: true });
  }
}

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import * as os from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../paths';
import { support } from '../support';

const PACKAGES = [
  'ioredis',
  'express',
  'fastify',
  '@hono/node-server',
  'koa',
  'hono',
  '@nestjs/core',
  'express-rate-limit',
  'rate-limit-redis',
  '@fastify/rate-limit',
  'rate-limiter-flexible',
  '@joint-ops/hitlimit',
  'bottleneck',
  'koa-ratelimit',
  'hono-rate-limiter',
  '@nestjs/throttler',
];

function packageVersion(name: string): string {
  const manifest = ['packages/bench', '.']
    .map((dir) => join(ROOT, dir, 'node_modules', name, 'package.json'))
    .find((path) => existsSync(path))!;
  return `${name} ${JSON.parse(readFileSync(manifest, 'utf8')).version}`;
}

/** When, on what and with which versions the run was made. */
export function machine(): string {
  const hardware = `${os.availableParallelism()} cores of ${os.cpus()[0]!.model.trim()}`;
  const system = `${Math.round(os.totalmem() / 2 ** 30)} GiB, ${os.type()} ${os.arch()}`;
  const redis = support.versionOf(support.redisProgram());
  const nginx = /[\d.]+/.exec(String(spawnSync(support.program('nginx'), ['-v']).stderr))?.[0];
  const versions = [
    `Node ${process.versions.node}`,
    `Redis ${redis}`,
    `nginx ${nginx}`,
    ...PACKAGES.map(packageVersion),
  ];
  return `Measured on ${new Date().toISOString().slice(0, 10)} on ${hardware} (${system}), with ${versions.join(', ')}.`;
}

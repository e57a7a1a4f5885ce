import { createRequire } from 'node:module';
import { join } from 'node:path';
import { register } from 'ts-node';

export interface Child {
  output(): string;
  printed(pattern: RegExp): Promise<RegExpMatchArray>;
  signal(signal: NodeJS.Signals): void;
  stop(): Promise<void>;
}

export interface RedisServer {
  port: number;
  kill(): Promise<void>;
  restart(): Promise<void>;
  freeze(): void;
  thaw(): void;
  stop(): Promise<void>;
}

interface Support {
  startRedis(): Promise<RedisServer>;
  startCluster(): Promise<{ nodes: RedisServer[]; stop(): Promise<void> }>;
  startPostgres(options: { durable: true }): Promise<{ port: number; stop(): Promise<void> }>;
  startProxy(port: number, options: { roundTripMs: number }): Promise<{ port: number }>;
  startChild(command: string, args: string[]): Child;
  program(name: 'nginx'): string;
  redisProgram(): string;
  versionOf(path: string): string | undefined;
  freePort(): Promise<number>;
  until(condition: () => unknown): Promise<unknown>;
}

// The tests' helpers are never built, so they are compiled on loading, and the part used here is typed above.
register({ dir: __dirname, project: join(__dirname, '../../../tsconfig.json') });

export const support = createRequire(__filename)('../../../test/support') as Support;

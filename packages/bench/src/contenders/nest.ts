import type { Server } from 'node:http';
import { Controller, Get, type DynamicModule, type ModuleMetadata } from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { ThrottlerGuard, ThrottlerModule } from '@nestjs/throttler';
import { RateLimitModule, type NestRequest } from 'sluicegate/nest';
import { WINDOW_MS } from './window';

/** Stands for the user that a guard has found. */
const userOf = (req: Partial<NestRequest>) => `user:${req.headers?.['x-forwarded-for']}`;

export function withOurs(limit: number, byUser: boolean): ModuleMetadata {
  const options = { limit, window: WINDOW_MS, standardHeaders: false, legacyHeaders: true };
  return { imports: [RateLimitModule.forRoot({ ...options, keyGenerator: byUser ? userOf : undefined })] };
}

export function withThrottler(limit: number, byUser: boolean): ModuleMetadata {
  const throttlers = [{ limit, ttl: WINDOW_MS, getTracker: byUser ? userOf : undefined }];
  return {
    imports: [ThrottlerModule.forRoot(throttlers)],
    providers: [{ provide: APP_GUARD, useClass: ThrottlerGuard }],
  };
}

/** A Nest app with one route, which answers with `body`. */
export async function nestServer(
  platform: 'express' | 'fastify',
  proxy: string | false,
  limiter: ModuleMetadata,
  body: object,
): Promise<Server> {
  class Routes {
    get() {
      return body;
    }
  }
  Get()(Routes.prototype, 'get', Object.getOwnPropertyDescriptor(Routes.prototype, 'get')!);
  Controller()(Routes);
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- Nest's modules are classes
  const root: DynamicModule = { module: class Root {}, controllers: [Routes], ...limiter };

  const adapter = platform === 'express' ? new ExpressAdapter() : new FastifyAdapter({ trustProxy: proxy });
  if (adapter instanceof ExpressAdapter) adapter.set('trust proxy', proxy);
  const app = await (await NestFactory.create(root, adapter, { logger: false })).init();
  if (adapter instanceof FastifyAdapter) await adapter.getInstance().ready();
  return app.getHttpServer();
}

// The suite's app in Nest. A handler has one limit, so the earlier ones of a stack are the platform's.
import { Controller, Get, HttpException, Module, Req, Res, UseGuards } from '@nestjs/common';
import { BaseExceptionFilter, NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import expressLimit from 'sluicegate/express';
import fastifyLimit from 'sluicegate/fastify';
import { RateLimit, RateLimitGuard, RateLimitModule } from 'sluicegate/nest';
import type { AppSetup } from './adapters';

async function expressWith({ trustProxy, before }: AppSetup, earlier: object[]) {
  const adapter = new ExpressAdapter();
  if (trustProxy) adapter.set('trust proxy', trustProxy);
  adapter.use(async (req, res, next) => (await before?.(req, res), next()));
  for (const options of earlier) adapter.use(expressLimit(options));
  return adapter;
}

async function fastifyWith({ trustProxy = false, before }: AppSetup, earlier: object[]) {
  const adapter = new FastifyAdapter({ trustProxy, routerOptions: { ignoreTrailingSlash: true } });
  const app = adapter.getInstance();
  app.addHook('onRequest', async (request, reply) => void (await before?.(request.raw, reply.raw)));
  if (earlier.length > 0) await app.register(fastifyLimit, { global: false });
  for (const options of earlier) app.addHook('onRequest', app.rateLimit(options));
  return adapter;
}

export const onNest = (platform: 'express' | 'fastify') => async (setup: AppSetup) => {
  const last = setup.stack.at(-1)!;
  const earlier = setup.stack.filter((options) => options !== last);
  const mountedTwice = setup.stack.length - earlier.length > 1;

  async function answer(req, res) {
    res.status(await setup.handle(req.raw ?? req, req.rateLimit));
    return JSON.stringify(req.rateLimit ?? null);
  }

  @Controller()
  @UseGuards(...(mountedTwice ? [RateLimitGuard] : []))
  class Routes {
    @Get(setup.route ?? '/unused')
    @RateLimit(setup.route ? last : false)
    route(@Req() req, @Res({ passthrough: true }) res) {
      return answer(req, res);
    }

    @Get(platform === 'express' ? '{*path}' : '*')
    rest(@Req() req, @Res({ passthrough: true }) res) {
      return answer(req, res);
    }
  }

  @Module({
    imports: [RateLimitModule.forRoot(setup.route ? { global: false } : last)],
    controllers: [Routes],
  })
  class App {}

  class Errors extends BaseExceptionFilter {
    override catch(error, host) {
      if (!(error instanceof HttpException) && !error?.statusCode) setup.onError(error);
      super.catch(error, host);
    }
  }

  const adapter = await (platform === 'express' ? expressWith : fastifyWith)(setup, earlier);
  const app = await NestFactory.create(App, adapter, {
    logger: false,
    abortOnError: false,
    cors: setup.cors,
  });
  await app.useGlobalFilters(new Errors(adapter)).init();
  await adapter.getInstance().ready?.();
  return app.getHttpServer();
};

// The apps that the tests call. Each is made afresh, from new classes, in the process that server.ts starts.
import { ApolloDriver } from '@nestjs/apollo';
import { Body, Catch, Controller, Get, HttpException, Injectable, Post, Req } from '@nestjs/common';
import { Scope, UnauthorizedException, UseFilters, UseGuards } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { Args, GraphQLModule, Info, Mutation, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Subscription } from '@nestjs/graphql';
import { MercuriusDriver } from '@nestjs/mercurius';
import { BaseWsExceptionFilter, SubscribeMessage, WebSocketGateway, WsException } from '@nestjs/websockets';
import { RateLimit, RateLimitGuard, RateLimitModule } from 'sluicegate/nest';

const HOUR = { window: '1h' };

/** Four requests for an address, and one for a user. */
const BY_BOTH = {
  limits: [
    { name: 'address', limit: 4, ...HOUR },
    { name: 'user', limit: 1, ...HOUR, keyGenerator: (req) => req.user.id },
  ],
};

/** Takes the user from a header or a message, in its own time. */
@Injectable()
class AuthGuard {
  async canActivate(context) {
    await new Promise(setImmediate);
    const [first, second, graphql] = context.getArgs();
    const req = context.getType() === 'graphql' ? graphql.req : first;
    const id = context.getType() === 'ws' ? second?.user : req.headers.user;
    if (!id)
      throw context.getType() === 'ws' ? new WsException({ statusCode: 401 }) : new UnauthorizedException();
    req.user = { id };
    return true;
  }
}

const nowhere = () => undefined;
const guardIf = (wanted: boolean) => (wanted ? UseGuards(AuthGuard) : nowhere);

function authenticated({ guardOn }) {
  @Controller({ scope: guardOn === 'request-scoped controller' ? Scope.REQUEST : Scope.DEFAULT })
  @guardIf(guardOn.endsWith('controller'))
  class Routes {
    @Get()
    @guardIf(guardOn === 'handler')
    ofModule() {}

    @Get('decorated')
    @guardIf(guardOn === 'handler')
    @RateLimit(BY_BOTH)
    decorated() {}
  }
  return {
    imports: [RateLimitModule.forRoot(BY_BOTH)],
    controllers: [Routes],
    providers: guardOn === 'APP_GUARD' ? [{ provide: APP_GUARD, useClass: AuthGuard }] : [],
    prepare: (app) => guardOn === 'useGlobalGuards' && app.useGlobalGuards(new AuthGuard()),
  };
}

function decorated({ global, withoutModule, own }) {
  @Controller()
  class Plain {
    @Get('a') a() {}
    @Get('b') b() {}
    @Get('own') @RateLimit(own ?? { limit: 3 }) own(@Req() req) {
      return req.rateLimit;
    }
    @Get('free') @RateLimit(false) free() {}
    @Get('asked') @UseGuards(RateLimitGuard, RateLimitGuard) asked() {}
    @Post('login') @RateLimit({ limit: 1, keyGenerator: (req) => req.body.name }) login(@Body() _body) {}
  }
  @Controller('class')
  @RateLimit({ limit: 1 })
  class Limited {
    @Get('a') a() {}
    @Get('b') b() {}
    @Get('free') @RateLimit(false) free() {}
  }
  @Controller('subclass')
  class Derived extends Limited {}

  class Settings {}
  const limits = RateLimitModule.forRootAsync({
    imports: [{ module: Settings, providers: [{ provide: 'LIMIT', useValue: '2' }], exports: ['LIMIT'] }],
    inject: ['LIMIT'],
    useFactory: async (limit) => ({ limit, ...HOUR, global, standardHeaders: 'draft-8' }),
  });
  return { imports: withoutModule ? [] : [limits], controllers: [Plain, Limited, Derived] };
}

function filtered() {
  @Catch(HttpException)
  class Filter {
    catch(exception, host) {
      host.switchToHttp().getResponse().status(418).send({ refusedBy: exception.cause.refusedBy });
    }
  }
  @Controller()
  class Routes {
    @Get() get() {}
  }
  return {
    imports: [RateLimitModule.forRoot({ name: 'closed', limit: 1, ...HOUR })],
    controllers: [Routes],
    providers: [{ provide: APP_FILTER, useClass: Filter }],
  };
}

const SCHEMA = `
  type Item { name: String, price: Int }
  type Query { left: Int, items(first: Int!): [Item], mine: Int, slow: Int, made: Int }
  type Mutation { login(password: String!): Int, softLogin(password: String!): Boolean }
  type Subscription { ticks: Int }`;

const LOGIN = { limit: 2, skipSuccessfulRequests: true };
const costOfItems = (_req, { context }) => context.getArgByIndex(1).first;

function graphql({ driver, contextHas }) {
  @Resolver('Item')
  class Resolvers {
    @Query('left') left(@Info() info) {
      return info.rateLimit.remaining;
    }
    @Query('items') @RateLimit({ limit: 10, cost: costOfItems }) items(@Args('first') first) {
      return Array.from({ length: first }, () => ({}));
    }
    @ResolveField('name') name() {
      return 'item';
    }
    @ResolveField('price') @RateLimit({ limit: 2 }) price() {
      return 1;
    }
    @Query('mine') @UseGuards(AuthGuard) @RateLimit(BY_BOTH) mine() {
      return 1;
    }
    @Query('slow') @RateLimit({ algorithm: 'concurrency', limit: 2 }) slow() {
      return new Promise((resolve) => setImmediate(resolve, 1));
    }
    @Mutation('login') @RateLimit(LOGIN) login(@Args('password') password) {
      if (password !== 'right') throw new UnauthorizedException();
      return 1;
    }
    @Mutation('softLogin')
    @RateLimit({ ...LOGIN, requestWasSuccessful: (_req, { result }) => result })
    softLogin(@Args('password') password) {
      return password === 'right';
    }
    @Subscription('ticks') @RateLimit({ limit: 1 }) async *ticks() {
      yield { ticks: 1 };
    }
  }
  @Resolver()
  class Made {
    @Query('made') @UseGuards(AuthGuard) @RateLimit(BY_BOTH) made() {
      return 1;
    }
  }
  const server = {
    apollo: { driver: ApolloDriver, playground: false, subscriptions: { 'graphql-ws': true } },
    mercurius: { driver: MercuriusDriver, subscription: true },
  }[driver];
  const context = {
    reply: (req, reply) => ({ req, reply }),
    handshake: ({ extra }) => ({ req: extra.request }),
    empty: () => ({ req: {} }),
  }[contextHas];
  return {
    imports: [
      GraphQLModule.forRoot({
        ...server,
        context,
        typeDefs: SCHEMA,
        fieldResolverEnhancers: ['guards', 'interceptors'],
      }),
      RateLimitModule.forRoot({ limit: 3, ...HOUR, socketProxies: 1 }),
    ],
    providers: [Resolvers, { provide: Made, useFactory: () => new Made() }],
  };
}

function gateway({ global, socketProxies }) {
  // Nest 11 sends a plain WebSocket no errors by itself.
  class SendErrors extends BaseWsExceptionFilter {
    override catch(exception, host) {
      const client = host.switchToWs().getClient();
      if (client.handshake || !(exception instanceof WsException)) return super.catch(exception, host);
      client.send(JSON.stringify({ event: 'exception', data: exception.getError() }));
    }
  }
  const OK = { event: 'ok', data: {} };

  @WebSocketGateway()
  @UseFilters(new SendErrors())
  @UseGuards(AuthGuard)
  class Gateway {
    readonly #held: (() => void)[] = [];

    handleConnection(client, request) {
      if (request) client.request = request;
    }
    @SubscribeMessage('plain') plain() {
      return OK;
    }
    @SubscribeMessage('mine') @RateLimit(BY_BOTH) mine() {
      return OK;
    }
    @SubscribeMessage('login') @RateLimit(LOGIN) login(_client, { password }) {
      if (password !== 'right') throw new WsException({ statusCode: 403 });
      return OK;
    }
    @SubscribeMessage('hold') @RateLimit({ algorithm: 'concurrency', limit: 1 }) hold(client) {
      if (client.handshake) client.emit('ok', {});
      else client.send(JSON.stringify(OK));
      return new Promise<void>((resolve) => this.#held.push(resolve));
    }
    @SubscribeMessage('release') @RateLimit(false) release() {
      for (const resolve of this.#held.splice(0)) resolve();
      return OK;
    }
  }
  return {
    imports: [RateLimitModule.forRoot({ limit: 2, ...HOUR, global, socketProxies })],
    providers: [Gateway],
  };
}

export const APPS = { authenticated, decorated, filtered, graphql, gateway };

import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { invalidOption, readFlag, type Store } from 'sluicegate/internal';
import { frameworkOf, logEvents, reportingReturn } from './framework';
import { Guard, type Done } from './guard';
import { Guards } from './guards';
import { manualCheck } from './manual-check';
import { HOOKS, inherit, readOptions, type RateLimitHook, type RateLimitOptions } from './options';
import type { RateLimitPluginOptions } from './options';
import { Stores } from './stores';

/** A route as `onRoute` sees it, or as much of that as a request tells. */
type RouteInfo = Pick<RouteOptions, 'method' | 'url' | 'config'> & { isGeneratedHeadRoute?: boolean };
type Step = (request: FastifyRequest, reply: FastifyReply, done: Done) => void;

/** Fastify hands a plugin its own options of `register` too. */
type Registered = RateLimitPluginOptions & Partial<Record<'prefix' | 'logLevel' | 'logSerializers', unknown>>;

/** Puts a guard on each route, now or when it is first asked for. */
export function plugin(app: FastifyInstance, registered: Registered): void {
  const { prefix, logLevel, logSerializers, global, ...given } = registered;
  const isGlobal = readFlag('global', global, true);
  const defaults = readOptions(given);
  const framework = frameworkOf(app);
  const logged = new Map<Store['events'], (() => void)[]>();
  let building = false;
  /** Whether any guard so far, which may be a hook of any route, needs to know how requests end. */
  let watches = false;

  // Some guards can only be built by their first request, and that is no mistake of the user's.
  const lenient: typeof framework = {
    ...framework,
    advise(request, advice) {
      if (!building || advice.code !== 'CREATED_IN_HANDLER') framework.advise!(request, advice);
    },
  };

  const guards = new Guards(new Stores(app, defaults, isGlobal), lenient);

  function lazily<T>(build: () => T): T {
    const built = build();
    building = true;
    void Promise.resolve().then(() => (building = false));
    return built;
  }

  function guardOf(options: RateLimitOptions, route?: object, scope?: string): Guard {
    const guard = guards.create(options, route, scope);
    watches ||= guard.gate.watches;
    const { store } = guard.gate.limiter;
    if (!logged.has(store.events)) logged.set(store.events, logEvents(app, store));
    return guard;
  }

  const globalGuard = guardOf(defaults);
  const byScope = new Map<string, Map<object, Guard>>();

  function guardFor(route: RouteInfo): Guard | undefined {
    const own: unknown = route.config?.rateLimit;
    if (own === undefined || own === null) return isGlobal ? globalGuard : undefined;
    if (own === false) return undefined;
    if (typeof own !== 'object') throw invalidOption('config.rateLimit', own, 'an object or false');
    const scope = scopeOf(route);
    const known = byScope.get(scope) ?? new Map<object, Guard>();
    const twin = route.isGeneratedHeadRoute ? [...known.values()].at(-1) : undefined;
    const guard = known.get(own) ?? twin ?? guardOf(inherit(defaults, readOptions(own)), route, scope);
    byScope.set(scope, known.set(own, guard));
    return guard;
  }

  // A guard goes last among its route's hooks, so that it sees what they found out, such as the user.
  const guarded = Symbol('sluicegate.guarded');
  app.addHook('onRoute', (route) => {
    const guard = guardFor(route);
    route.config = { ...route.config, [guarded]: true } as typeof route.config;
    if (guard?.postpones) {
      addStep(route, 'onRequest', (request, reply, done) => guard.begin(request, reply, done));
      addStep(route, 'preValidation', (request, reply, done) => guard.resume(request, reply, done));
    } else if (guard) addStep(route, guard.hook, (request, reply, done) => guard.run(request, reply, done));
    if (watches) route.handler = reportingReturn(route.handler);
  });

  // `onRoute` misses unknown paths and earlier routes. Only the latter may want a phase of their own.
  const cameFirst = app.printRoutes() === '(empty tree)';
  const phases = cameFirst ? new Set(['onRequest', globalGuard.hook]) : HOOKS;
  const missed = new Map<object, Guard | Error | undefined>();
  const wanted = new Set<RateLimitHook>();
  let byAddress: Guard | undefined;

  function guardOfMissed(config: RouteInfo & RouteInfo['config']): Guard | Error | undefined {
    if (missed.has(config)) return missed.get(config);
    try {
      const route = { method: config.method ?? 'ALL', url: config.url ?? 'not found', config };
      const guard = lazily(() => guardFor(route));
      if (guard !== undefined) wanted.add(guard.hook);
      missed.set(config, guard);
    } catch (error) {
      missed.set(config, error as Error);
    }
    return missed.get(config);
  }

  for (const phase of phases as Iterable<RateLimitHook>) {
    const step: Step = (request, reply, done) => {
      if ((cameFirst && !request.is404) || (phase !== 'onRequest' && !wanted.has(phase))) return done();
      const { config } = request.routeOptions;
      if (guarded in config) return done();
      const guard = guardOfMissed(config);
      if (!(guard instanceof Guard)) return done(guard);
      if (guard.hook !== phase) return done();
      if (!request.is404) return guard.run(request, reply, done);
      // The callbacks may count on what a route's hooks provide, and an unknown path has had none of them.
      guard.run(request, reply, done, () => {
        byAddress ??= lazily(() => guardOf({ ...withoutCallbacks(defaults), scope: 'not found' }));
        byAddress.run(request, reply, done);
      });
    };
    app.addHook(phase as 'onRequest', hookFor(phase, step) as Step);
  }

  app.addHook('onClose', (_app, done) => {
    for (const stop of [...logged.values()].flat()) stop();
    done();
  });

  const extra = (own?: RateLimitOptions): Guard =>
    own === undefined ? globalGuard : guardOf(inherit(defaults, readOptions(own)), {});
  if (!app.hasRequestDecorator('rateLimit')) app.decorateRequest('rateLimit', undefined);
  if (app.hasDecorator('rateLimit')) return;
  app.decorate('createRateLimit', (own?: RateLimitOptions) => manualCheck(extra(own)));
  app.decorate('rateLimit', ((own?: RateLimitOptions) => {
    const guard = extra(own);
    // Apps also await this hook from their own, so it cannot take a callback.
    return (request: FastifyRequest, reply: FastifyReply) =>
      new Promise<void>((resolve, reject) =>
        guard.run(request, reply, (error) => (error ? reject(error) : resolve())),
      );
  }) as FastifyInstance['rateLimit']);
}

/** HEAD goes with GET, and `/a/` with `/a`, since one declaration can make all four. */
function scopeOf({ method, url }: RouteInfo): string {
  const methods = [method].flat();
  const reads = methods.includes('GET') || methods.includes('HEAD');
  return `${reads ? 'GET' : methods.join()} ${url.replace(/(?<=.)\/$/, '')}`;
}

function addStep(route: RouteOptions, phase: RateLimitHook, step: Step): void {
  Object.assign(route, { [phase]: [route[phase] ?? [], hookFor(phase, step)].flat() });
}

/** A `preParsing` hook is given the payload before its callback. */
function hookFor(phase: RateLimitHook, step: Step): unknown {
  if (phase !== 'preParsing') return step;
  return (request: FastifyRequest, reply: FastifyReply, _payload: unknown, done: Done) =>
    step(request, reply, done);
}

function withoutCallbacks(options: RateLimitOptions): RateLimitOptions {
  const { name, groupId, limits, store, observe, errorResponseBuilder, ...rest } = options;
  const plain = Object.entries(rest).filter(([, value]) => typeof value !== 'function');
  return { ...Object.fromEntries(plain), store, observe, errorResponseBuilder };
}

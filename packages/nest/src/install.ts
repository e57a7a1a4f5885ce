import type { OnModuleDestroy, OnModuleInit, Type } from '@nestjs/common';
import { GUARDS_METADATA } from '@nestjs/common/constants';
import { MetadataScanner, type ApplicationConfig, type DiscoveryService } from '@nestjs/core';
import { addLastGuard, addOutcomeInterceptor } from './enhancers';
import type { Gates } from './gates';
import { FirstGuard } from './guard';

/** The metadata that `@WebSocketGateway()` sets, in a package that most apps do not have. */
const IS_GATEWAY = 'websockets:is_gateway';

/**
 * Puts our guards before and after the app's own, and makes every gate, so that bad options stop the app from
 * starting. It must run while Nest makes the providers: by `onModuleInit` the routes have their guards.
 */
export function install(
  gates: Gates,
  config: ApplicationConfig,
  discovery: DiscoveryService,
): OnModuleInit & OnModuleDestroy {
  const first = new FirstGuard(gates);
  // As an APP_GUARD it would follow those of the root module, and not count the requests that they refuse.
  config.addGlobalGuard(first);

  for (const controller of classesOf(discovery.getControllers())) {
    for (const handler of handlersOf(controller)) {
      if (gates.of(controller, handler).gate?.keys.has('by-generator')) addLastGuard(handler);
    }
  }
  const prepareProviders = (): Type[] => {
    const providers = classesOf(discovery.getProviders());
    for (const provider of providers) prepareProvider(gates, provider);
    return providers;
  };

  // Before version 12, Nest runs no global guard on a gateway.
  const gateways = prepareProviders().filter((provider) => Reflect.hasMetadata(IS_GATEWAY, provider));
  for (const gateway of gateways) {
    editGuards(gateway, (guards) => [first, ...guards.filter((guard) => !(guard instanceof FirstGuard))]);
  }
  return {
    // A resolver from a factory has no class until now. GraphQL reads its guards after this, as we are global.
    onModuleInit: prepareProviders,
    onModuleDestroy() {
      for (const gateway of gateways)
        editGuards(gateway, (guards) => guards.filter((each) => each !== first));
    },
  };
}

/** Any provider may be a resolver or a gateway. On the others, nothing reads what this adds. */
function prepareProvider(gates: Gates, provider: Type): void {
  for (const handler of handlersOf(provider)) {
    const { gate } = gates.of(provider, handler);
    if (gate?.keys.has('by-generator')) addLastGuard(handler);
    if (gate?.watches) addOutcomeInterceptor(handler);
  }
}

function classesOf(providers: ReturnType<DiscoveryService['getProviders']>): Type[] {
  const classes = providers.map(({ metatype, instance, isFactory }) =>
    isFactory || !metatype ? instance?.constructor : metatype,
  );
  return [...new Set(classes)].filter((each) => each?.prototype !== undefined);
}

/** The methods that have a decorator, as every handler does. */
function handlersOf({ prototype }: Type): (() => unknown)[] {
  const methods = new MetadataScanner().getAllMethodNames(prototype).map((name) => prototype[name]);
  return methods.filter((method) => Reflect.getOwnMetadataKeys(method).length > 0);
}

function editGuards(gateway: Type, edit: (guards: unknown[]) => unknown[]): void {
  Reflect.defineMetadata(GUARDS_METADATA, edit(Reflect.getMetadata(GUARDS_METADATA, gateway) ?? []), gateway);
}

import { ConfigurableModuleBuilder } from '@nestjs/common';
import type { ConfigurableModuleAsyncOptions, DynamicModule } from '@nestjs/common';
import { ApplicationConfig, DiscoveryModule, DiscoveryService } from '@nestjs/core';
import { Gates } from './gates';
import { install } from './install';
import type { NestRequest, RateLimitModuleOptions } from './options';

const { ConfigurableModuleClass, MODULE_OPTIONS_TOKEN } = new ConfigurableModuleBuilder({
  moduleName: 'RateLimit',
}).build();

/**
 * Limits every route, resolver and gateway of the app. Default: 60 requests a minute for each address.
 * Import it once, in the root module.
 *
 * @example @Module({ imports: [RateLimitModule.forRoot({ limit: 100, window: '1m' })] })
 */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- Nest's modules are classes
export class RateLimitModule {
  static forRoot<Req = NestRequest, Res = unknown>(
    options: RateLimitModuleOptions<Req, Res> = {},
  ): DynamicModule {
    return RateLimitModule.forRootAsync({ useFactory: () => options });
  }

  /** Takes the options from other providers, through `useFactory`, or the `create` method of `useClass`. */
  static forRootAsync<Req = NestRequest, Res = unknown>(
    options: ConfigurableModuleAsyncOptions<RateLimitModuleOptions<Req, Res>>,
  ): DynamicModule {
    const { imports = [], providers = [] } = ConfigurableModuleClass.registerAsync(options);
    return {
      module: RateLimitModule,
      global: true,
      imports: [...imports, DiscoveryModule],
      providers: [
        ...providers,
        { provide: Gates, inject: [MODULE_OPTIONS_TOKEN], useFactory: (given = {}) => new Gates(given) },
        { provide: install, inject: [Gates, ApplicationConfig, DiscoveryService], useFactory: install },
      ],
      exports: [Gates],
    };
  }
}

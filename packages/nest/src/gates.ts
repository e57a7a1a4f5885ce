import type { Type } from '@nestjs/common';
import { count, flag, Gate, HTTP_OPTIONS, inheritOptions, scoped, memoryStore } from 'sluicegate/internal';
import { pick, readTable, rejectUnknown, SluicegateError } from 'sluicegate/internal';
import type { Framework, HttpOptions } from 'sluicegate/internal';
import { nestFramework } from './framework';
import { DECLARED, type Declared, type RateLimitModuleOptions } from './options';

const MODULE_OPTIONS = { global: flag(true), socketProxies: count(0) };

/** The limit that applies to a handler, and whose it is. */
interface Assignment {
  /** Unset under `@RateLimit(false)`. */
  readonly gate: Gate<object, object> | undefined;
  readonly from: 'handler' | 'class' | 'module';
}

type ByOwner = Map<Type, Map<object, Assignment>>;

/** The gates of one app: the module's, and one for each `@RateLimit()`. */
export class Gates {
  /** Whether the module's limit applies to a handler that does not ask for it. */
  readonly global: boolean;
  readonly #defaults: HttpOptions<object, object>;
  readonly #framework: Framework<object, object>;
  readonly #ofModule: Assignment;
  /** By class, since a subclass counts apart from its parent, and then by handler. */
  readonly #assignments: ByOwner = new Map();
  /** By class and by declaration, which outlasts a handler that instrumentation has wrapped. */
  readonly #declared: ByOwner = new Map();

  constructor(options: RateLimitModuleOptions<object, object>) {
    rejectUnknown('the options of RateLimitModule', options, [
      ...HTTP_OPTIONS,
      ...Object.keys(MODULE_OPTIONS),
    ]);
    const { global, socketProxies } = readTable(MODULE_OPTIONS, options);
    this.global = global;
    this.#defaults = { ...pick(options, HTTP_OPTIONS), store: options.store ?? memoryStore() };
    this.#framework = nestFramework(socketProxies);
    this.#ofModule = { gate: new Gate(this.#defaults, this.#framework), from: 'module' };
  }

  /** The handler's own limit, else its class's, else the module's. */
  of(owner: Type, handler: { readonly name: string }): Assignment {
    const known = this.#assignments.get(owner)?.get(handler);
    if (known !== undefined) return known;
    const assignment =
      this.#declaredOn(owner, handler, `${owner.name}.${handler.name}`) ??
      this.#declaredOn(owner, owner, owner.name) ??
      this.#ofModule;
    return remember(this.#assignments, owner, handler, assignment);
  }

  #declaredOn(owner: Type, target: object, where: string): Assignment | undefined {
    const declared: Declared | undefined = Reflect.getMetadata(DECLARED, target);
    if (declared === undefined) return undefined;
    const from = target === owner ? 'class' : 'handler';
    if (declared === false) return { gate: undefined, from };
    return (
      this.#declared.get(owner)?.get(declared) ??
      remember(this.#declared, owner, declared, { gate: this.#create(declared, where), from })
    );
  }

  #create(own: HttpOptions<object, object>, where: string): Gate<object, object> {
    try {
      return new Gate(scoped(inheritOptions(this.#defaults, own), where), this.#framework);
    } catch (error) {
      if (!(error instanceof SluicegateError)) throw error;
      throw new SluicegateError(error.code, `${error.message} (in @RateLimit of ${where})`, error.option);
    }
  }
}

function remember(byOwner: ByOwner, owner: Type, key: object, assignment: Assignment): Assignment {
  byOwner.set(owner, (byOwner.get(owner) ?? new Map()).set(key, assignment));
  return assignment;
}

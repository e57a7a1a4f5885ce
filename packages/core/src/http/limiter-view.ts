import type { Limiter } from '../limiter/limiter';
import type { WrapOptions } from '../limiter/options';
import type { Keys } from '../limiter/policy';

/** The calls whose first argument is a key. */
const KEYED = ['consume', 'peek', 'wait', 'usage', 'adjust', 'reset', 'block', 'unblock', 'obey'];

/** Those of them whose third is options that can hold a `context`. */
const WITH_CONTEXT = ['consume', 'peek', 'wait', 'adjust', 'block'];

type Method = (...args: unknown[]) => unknown;

/**
 * A gate's limiter as the app sees it. Keys go through `read`, so that an address means what it does in a request,
 * and calls that give no `context` get this one. The gate's own calls need neither, and do not pay for them.
 */
export function viewOf<Context>(
  limiter: Limiter<boolean, Context>,
  read: (keys: Keys) => Keys,
  context?: Context,
): Limiter<boolean, Context> {
  const withContext = (options: unknown): object => ({ context, ...(options as object) });

  function argumentsOf(method: string, args: unknown[]): unknown[] {
    const [first, second, third] = args;
    if (method === 'wrap') {
      const { key = 'all' } = (second ?? {}) as WrapOptions<unknown[], Context>;
      const readKey = typeof key === 'function' ? (...given: unknown[]) => read(key(...given)) : read(key);
      return [first, { ...withContext(second), key: readKey }];
    }
    if (!KEYED.includes(method)) return args;
    const keys = read(first as Keys);
    if (context === undefined || !WITH_CONTEXT.includes(method)) return [keys, ...args.slice(1)];
    const skipsCost = method === 'wait' && typeof second === 'object';
    return skipsCost ? [keys, withContext(second)] : [keys, second, withContext(third)];
  }

  return new Proxy(limiter, {
    get(_limiter, name) {
      const member: unknown = Reflect.get(limiter, name);
      // What an app has put on the limiter itself, such as a test's spy, is left as it is.
      if (typeof member !== 'function' || name === 'constructor' || Object.hasOwn(limiter, name))
        return member;
      return (...args: unknown[]) => (member as Method).apply(limiter, argumentsOf(String(name), args));
    },
  });
}

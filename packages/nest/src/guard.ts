import { Dependencies, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { Maybe } from 'sluicegate/internal';
import { Arrival } from './arrival';
import { Gates } from './gates';

/**
 * Applies the module's limit where `global: false` leaves it off. It counts a request once, however often
 * it is listed.
 *
 * @example @UseGuards(RateLimitGuard, AuthGuard)
 */
export class RateLimitGuard implements CanActivate {
  constructor(private readonly gates: Gates) {}

  canActivate(context: ExecutionContext): Maybe<boolean> {
    return beginCall(this.gates, context, true);
  }
}
Dependencies(Gates)(RateLimitGuard);

/** The guard that the module puts ahead of all others. */
export class FirstGuard implements CanActivate {
  constructor(private readonly gates: Gates) {}

  canActivate(context: ExecutionContext): Maybe<boolean> {
    return beginCall(this.gates, context, this.gates.global);
  }
}

const CONTEXT_TYPES = ['http', 'graphql', 'ws'];

/** Charges the limits by address, and leaves the others to the handler's last guard. */
function beginCall(gates: Gates, context: ExecutionContext, moduleApplies: boolean): Maybe<boolean> {
  if (Arrival.of(context) || !CONTEXT_TYPES.includes(context.getType())) return true;
  const { gate, from } = gates.of(context.getClass(), context.getHandler());
  if (gate === undefined || (from === 'module' && !moduleApplies)) return true;
  if (from !== 'handler' && isNestedField(context)) return true;
  return new Arrival(gate, context).admit('by-address');
}

/** With `fieldResolverEnhancers`, guards also run for a field of each item in an answer. */
function isNestedField(context: ExecutionContext): boolean {
  return context.getType<string>() === 'graphql' && context.getArgs().at(-1).path?.prev !== undefined;
}

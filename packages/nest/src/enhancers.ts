/**
 * What goes last on a handler. Both only carry on what the first guard began, so they have no state, and
 * do nothing in an app that shares the handler's class and has no limit on it.
 */
import { UseGuards, UseInterceptors } from '@nestjs/common';
import type { CanActivate, NestInterceptor } from '@nestjs/common';
import { tap } from 'rxjs';
import { Arrival } from './arrival';

/** An interceptor would also run after all guards, but Nest takes several times as long over one. */
const LAST_GUARD: CanActivate = {
  canActivate: (context) => Arrival.of(context)?.admit('by-generator') ?? true,
};

/** A resolver or gateway has no status of its own: it fails by throwing. */
const OUTCOME_INTERCEPTOR: NestInterceptor = {
  intercept(context, next) {
    const invocation = Arrival.of(context)?.invocation;
    if (invocation === undefined) return next.handle();
    invocation.reachedHandler();
    let answered = false;
    const end = (): void => invocation.ended(invocation.result instanceof Error ? 'threw' : 200);
    return next.handle().pipe(
      tap({
        next(result) {
          answered = true;
          invocation.result = result;
        },
        error: () => invocation.ended('threw'),
        complete: end,
        unsubscribe: () => (answered ? end() : invocation.hungUp()),
      }),
    );
  },
};

const guarded = new WeakSet<object>();
const intercepted = new WeakSet<object>();

export function addLastGuard(handler: object): void {
  if (!guarded.has(handler)) UseGuards(LAST_GUARD)(handler as never);
  guarded.add(handler);
}

export function addOutcomeInterceptor(handler: object): void {
  if (!intercepted.has(handler)) UseInterceptors(OUTCOME_INTERCEPTOR)(handler as never);
  intercepted.add(handler);
}

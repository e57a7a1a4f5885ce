import type { FastifyReply, FastifyRequest } from 'fastify';
import { after, asFailure, BODIES_TO_WATCH, bodyAdvice, Gate } from 'sluicegate/internal';
import { hasUnparsedBody, isPromise, watchBody } from 'sluicegate/internal';
import type { Identity, Maybe, Verdict } from 'sluicegate/internal';
import type { FastifyFramework } from './framework';
import { withSwitches } from './headers';
import { judgeOf, type Judge } from './judge';
import type { GateOptions, RateLimitHook, RateLimitOptions } from './options';
import { showKey, showsKey } from './shown-key';

export type Done = (error?: Error) => void;

/** The error that refuses a request, if any. */
type Objection = Maybe<Error | undefined>;

const TOO_EARLY = bodyAdvice("Check this limit in the hook 'preValidation' or 'preHandler'.");

/** A gate as a callback-style hook, so that the memory store costs a request no promise. */
export class Guard {
  readonly gate: Gate<FastifyRequest, FastifyReply>;
  readonly hook: RateLimitHook;
  /** Whether a request whose key needs the body is put off until that is parsed, and `resume` must follow. */
  readonly postpones: boolean;
  readonly #postponed = new WeakSet<FastifyRequest>();
  readonly #judge: Judge;
  readonly #showsKey: boolean;
  #bodiesToWatch = BODIES_TO_WATCH;

  /** `options` are as the user wrote them, and `gateOptions` their translation. */
  constructor(
    readonly options: RateLimitOptions,
    gateOptions: GateOptions,
    framework: FastifyFramework,
  ) {
    this.gate = new Gate(gateOptions, withSwitches(framework, options));
    this.hook = options.hook ?? 'onRequest';
    this.postpones = options.hook === undefined && this.gate.hasCallbacks;
    this.#judge = judgeOf(options);
    this.#showsKey = showsKey(options);
  }

  /** `done` gets the refusal, if any. `failed` gets what a callback or a custom store throws. */
  run(request: FastifyRequest, reply: FastifyReply, done: Done, failed = done, canPostpone = false): void {
    let refusal: Objection;
    try {
      if (this.gate.hasCallbacks && hasUnparsedBody(request) && !request.is404) {
        refusal = this.#checkUnparsed(request, reply, canPostpone);
      } else if (this.#showsKey) {
        refusal = after(this.gate.identify(request, reply), (found) => this.#admit(request, reply, found));
      } else refusal = this.#refusalOf(request, reply, this.gate.check(request, reply));
    } catch (error) {
      return failed(asFailure(error));
    }
    if (isPromise(refusal)) refusal.then(done, (error: unknown) => failed(asFailure(error)));
    else done(refusal);
  }

  /** `run` for the `onRequest` hook of a route whose `preValidation` calls `resume`. */
  begin(request: FastifyRequest, reply: FastifyReply, done: Done): void {
    this.run(request, reply, done, done, true);
  }

  resume(request: FastifyRequest, reply: FastifyReply, done: Done): void {
    if (this.#postponed.delete(request)) this.run(request, reply, done);
    else done();
  }

  #checkUnparsed(request: FastifyRequest, reply: FastifyReply, canPostpone: boolean): Objection {
    const missedBody = watchBody(request);
    /** A callback may well throw for want of the body, so `next` is to rethrow if the request is not put off. */
    const unlessPostponed = (next: () => Objection): Objection => {
      const missed = missedBody();
      if (missed && canPostpone) return void this.#postponed.add(request);
      if (missed) this.gate.advise(request, TOO_EARLY);
      return next();
    };
    const identified = (identity?: Identity) =>
      unlessPostponed(() => this.#admitUnparsed(request, reply, identity));
    const threw = (error: unknown) => unlessPostponed(() => Promise.reject(asFailure(error)));
    let identity: Maybe<Identity | undefined>;
    try {
      identity = this.gate.identify(request, reply);
    } catch (error) {
      return threw(error);
    }
    return isPromise(identity) ? identity.then(identified, threw) : identified(identity);
  }

  /** Once the cost and the limit are being chosen, it is too late to put the request off, but the app can be told. */
  #admitUnparsed(request: FastifyRequest, reply: FastifyReply, identity: Identity | undefined): Objection {
    if (this.#bodiesToWatch === 0) return this.#admit(request, reply, identity);
    this.#bodiesToWatch--;
    const missedBody = watchBody(request);
    try {
      return this.#admit(request, reply, identity);
    } finally {
      if (missedBody()) this.gate.advise(request, TOO_EARLY);
    }
  }

  #admit(request: FastifyRequest, reply: FastifyReply, identity: Identity | undefined): Objection {
    if (identity === undefined || !this.#showsKey)
      return this.#refusalOf(request, reply, this.gate.decide(request, reply, identity));
    return after(showKey(this.gate, this.options, request, reply, identity), (shown) =>
      this.#refusalOf(request, reply, this.gate.decide(request, reply, shown.identity), shown.key),
    );
  }

  #refusalOf(request: FastifyRequest, reply: FastifyReply, verdict: Maybe<Verdict>, key?: string): Objection {
    if (isPromise(verdict)) return verdict.then((made) => this.#refusalOf(request, reply, made, key));
    if (typeof verdict === 'object') return this.#judge(request, verdict.decision, key);
    // Nobody is left to answer, and this stops the hooks and the handler.
    if (verdict === 'gone') reply.hijack();
    return undefined;
  }
}

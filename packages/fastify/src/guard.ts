import type { FastifyReply, FastifyRequest } from 'fastify';
import { asFailure, Gate, isPromise, readChoice, type Decision, type Verdict } from 'sluicegate/internal';
import type { FastifyFramework } from './framework';
import { HOOKS, type GateOptions, type RateLimitHook } from './options';
import { refusalOf } from './refusal';

export type Done = (error?: Error) => void;

/** What a guard is made from. */
export interface Plan {
  readonly options: GateOptions;
  readonly framework: FastifyFramework;
  readonly hook?: RateLimitHook;
  /** Gives the error that refuses a request, or nothing to let it in. */
  readonly judge?: (request: FastifyRequest, decision: Decision) => Error | undefined;
}

const judgePlainly: NonNullable<Plan['judge']> = (_request, decision) =>
  decision.allowed ? undefined : refusalOf(decision);

/** A gate as a callback-style hook, so that the memory store costs a request no promise. */
export class Guard {
  readonly gate: Gate<FastifyRequest, FastifyReply>;
  readonly hook: RateLimitHook;
  readonly #judge: typeof judgePlainly;

  constructor({ options, framework, hook = 'onRequest', judge = judgePlainly }: Plan) {
    this.hook = readChoice('hook', hook, HOOKS);
    this.gate = new Gate(options, framework);
    this.#judge = judge;
  }

  /** `done` gets the refusal, if any. `failed` gets what a callback or a custom store throws. */
  run(request: FastifyRequest, reply: FastifyReply, done: Done, failed = done): void {
    let refusal: Error | undefined;
    try {
      const verdict = this.gate.check(request, reply);
      if (isPromise(verdict)) return this.#await(request, reply, verdict, done, failed);
      refusal = this.#conclude(request, reply, verdict);
    } catch (error) {
      return failed(asFailure(error));
    }
    done(refusal);
  }

  #await(request: FastifyRequest, reply: FastifyReply, verdict: Promise<Verdict>, done: Done, failed: Done) {
    verdict
      .then((made) => this.#conclude(request, reply, made))
      .then(done, (error: unknown) => failed(asFailure(error)));
  }

  #conclude(request: FastifyRequest, reply: FastifyReply, verdict: Verdict): Error | undefined {
    if (typeof verdict === 'object') return this.#judge(request, verdict.decision);
    // Nobody is left to answer, and this stops the hooks and the handler.
    if (verdict === 'gone') reply.hijack();
    return undefined;
  }
}

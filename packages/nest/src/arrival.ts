import { HttpException, type ExecutionContext } from '@nestjs/common';
import { CLIENT_GONE, isPromise, statusOf } from 'sluicegate/internal';
import type { Gate, Maybe, Stage, Verdict } from 'sluicegate/internal';
import { headersSent } from './framework';
import { WatchedInvocation } from './invocation';
import { refusalOf } from './refusal';

const ARRIVAL = Symbol('sluicegate.arrival');

type Args = unknown[] & { [ARRIVAL]?: Arrival };

/** What Apollo and Mercurius put in a resolver's context. */
interface GraphqlContext {
  readonly req?: { readonly res?: object };
  readonly res?: object;
  readonly reply?: { readonly raw?: object; readonly request?: object };
}

/** One request, GraphQL field or message on its way through a handler's guards. */
export class Arrival {
  readonly #gate: Gate<object, object>;
  readonly #type: string;
  readonly #req: object;
  readonly #res: object;

  constructor(gate: Gate<object, object>, context: ExecutionContext) {
    const args = context.getArgs<Args>();
    this.#gate = gate;
    this.#type = context.getType<string>();
    if (this.#type === 'graphql') {
      const { req, res, reply } = args.at(-2) as GraphqlContext;
      this.#req = req ?? reply?.request ?? (args.at(-2) as object);
      this.#res = new WatchedInvocation(context, reply?.raw ? reply : (res ?? req?.res));
    } else {
      this.#req = args[0] as object;
      this.#res = this.#type === 'ws' ? new WatchedInvocation(context) : (args[1] as object);
    }
    args[ARRIVAL] = this;
  }

  /**
   * The arrival that an earlier guard began. Nest gives all the guards of a handler the same list of arguments.
   */
  static of(context: ExecutionContext): Arrival | undefined {
    return context.getArgs<Args>()[ARRIVAL];
  }

  /** Unset on a controller, whose response tells how it ends. */
  get invocation(): WatchedInvocation | undefined {
    return this.#res instanceof WatchedInvocation ? this.#res : undefined;
  }

  /** Charges the limits of one stage, and throws unless they admit it. */
  admit(stage: Stage): Maybe<true> {
    if (!this.#gate.keys.has(stage)) return true;
    const verdict = this.#gate.check(this.#req, this.#res, stage);
    if (!isPromise(verdict)) return this.#act(verdict);
    const begun = headersSent(this.#res);
    // Whoever began a response in the meantime, such as a timeout, owns it.
    return verdict.then((settled) => this.#act(headersSent(this.#res) === begun ? settled : 'gone'));
  }

  #act(verdict: Verdict): true {
    if (verdict === 'gone') throw new HttpException('Client Closed Request', CLIENT_GONE);
    if (verdict !== 'pass' && !verdict.decision.allowed) {
      this.invocation?.ended(statusOf(verdict.decision));
      throw refusalOf(verdict, this.#type);
    }
    if (this.#gate.watches) this.invocation?.awaitHandler();
    return true;
  }
}

import type { IncomingMessage, ServerResponse } from 'node:http';
import { after, Gate, PROBLEM_JSON, problemOf, warnOnce, watchNodeResponse } from 'sluicegate/internal';
import type { Framework, Maybe, Store } from 'sluicegate/internal';
import { keysOf, type RulesFile, type Visit } from '../rules';
import { note } from '../terminal';
import { forwardedReader } from './forwarded';
import { viewOf } from './store-view';

export interface HttpAnswer {
  readonly status: number;
  /** Names and values in turn, which is the form that Node writes fastest. */
  readonly headers: string[];
  readonly body: string;
}

/** Answers a proxy's question about one request; `undefined` if the proxy hung up while waiting. */
export type Checker = (req: IncomingMessage, res: ServerResponse) => Maybe<HttpAnswer | undefined>;

/** The answer to the proxy while it is being made. */
interface PendingAnswer {
  readonly res: ServerResponse;
  readonly headers: string[];
}

const FORWARDED: Framework<Visit, PendingAnswer> = {
  address: (visit) => visit.address,
  setHeader: ({ headers }, name, value) => void headers.push(name, value),
  watch: (_visit, { res }, watcher) => watchNodeResponse(res, watcher),
};

export function problem(status: number, title: string, detail: string): HttpAnswer {
  return { status, headers: ['Content-Type', PROBLEM_JSON], body: JSON.stringify({ title, status, detail }) };
}

/** Puts one version of the rules over `store`, which holds the counters and outlives it. */
export function createChecker(file: RulesFile, store: Store): Checker {
  const { rules, source, allowList } = file;
  const limits = rules.map((rule) => rule.limit);
  const gate = source.at([], () => new Gate({ ...file.gate, limits, store: viewOf(store, file) }, FORWARDED));
  const readVisit = forwardedReader(file);

  return (req, res) => {
    const visit = readVisit(req);
    if (typeof visit === 'string') {
      // nginx shows its operator nothing of an answer but the status.
      warnOnce(file, { code: visit, message: `Answered 400: ${visit}` }, ({ message }) => note(message));
      return problem(400, 'Bad Request', visit);
    }
    const headers: string[] = [];
    return after(
      gate.decide(visit, { res, headers }, { keys: keysOf(rules, visit, allowList) }),
      (verdict) => {
        if (verdict === 'gone') return undefined;
        if (verdict === 'pass' || verdict.decision.allowed) return { status: 200, headers, body: '' };
        const refusal = problemOf(verdict);
        headers.push('Content-Type', PROBLEM_JSON);
        return { status: refusal.status, headers, body: JSON.stringify(refusal) };
      },
    );
  };
}

import type { IncomingMessage, ServerResponse } from 'node:http';
import { after, Gate, onNodeResponseEnd, PROBLEM_JSON, problemOf } from 'sluicegate/internal';
import type { Framework, Maybe, Store } from 'sluicegate/internal';
import { keysOf, type RulesFile } from '../rules';
import { note } from '../terminal';
import { forwardedReader } from './forwarded';
import { viewOf } from './store-view';

export interface Reply {
  readonly status: number;
  /** Names and values in turn, which is the form that Node writes fastest. */
  readonly headers: string[];
  readonly body: string;
}

/** Answers a proxy's question about one request; `undefined` if the proxy hung up while waiting. */
export type Checker = (req: IncomingMessage, res: ServerResponse) => Maybe<Reply | undefined>;

interface Question {
  readonly keys: Record<string, string>;
  readonly res: ServerResponse;
}

export function problem(status: number, title: string, detail: string): Reply {
  return { status, headers: ['Content-Type', PROBLEM_JSON], body: JSON.stringify({ title, status, detail }) };
}

/** Puts one version of the rules over `store`, which holds the counters and outlives it. */
export function createChecker(file: RulesFile, store: Store): Checker {
  const { rules, source } = file;
  const said = new Set<string>();
  const sayOnce = (line: string): void => {
    if (!said.has(line)) note(line);
    said.add(line);
  };
  const framework: Framework<Question, string[]> = {
    defaultLimit: 0,
    legacyReset: 'epoch',
    address: () => undefined,
    advise: (_, { message }) => sayOnce(message),
    getInfo: () => undefined,
    setInfo: () => undefined,
    headersSent: () => false,
    setHeader: (headers, name, value) => void headers.push(name, value),
    onEnd: ({ res }, _, callback) => onNodeResponseEnd(res, callback),
  };
  const limits = rules.map(({ limit }) => ({
    ...limit,
    keyGenerator: ({ keys }: Question) => keys[limit.name],
  }));
  const gate = source.at([], () => new Gate({ ...file.gate, limits, store: viewOf(store, file) }, framework));
  const readVisit = forwardedReader(file);

  return (req, res) => {
    const visit = readVisit(req);
    if (typeof visit === 'string') {
      // nginx shows its operator nothing of an answer but the status.
      sayOnce(`Answered 400: ${visit}`);
      return problem(400, 'Bad Request', visit);
    }
    const headers: string[] = [];
    const keys = keysOf(rules, visit);
    return after(keys ? gate.check({ keys, res }, headers) : 'pass', (verdict) => {
      if (verdict === 'gone') return undefined;
      if (verdict === 'pass' || verdict.decision.allowed) return { status: 200, headers, body: '' };
      const refusal = problemOf(verdict.decision);
      headers.push('Content-Type', PROBLEM_JSON);
      return { status: refusal.status, headers, body: JSON.stringify(refusal) };
    });
  };
}

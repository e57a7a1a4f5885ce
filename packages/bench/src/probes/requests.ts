import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { address } from '../keys';
import type { Round } from '.';

/** What every answer from a server must look like. */
export interface Expected {
  status: number;
  /** The names of its rate-limit fields, in lower case and sorted. */
  fields: readonly string[];
}

export interface Traffic {
  /** Requests in a round. */
  count: number;
  /** They take turns, told apart by `X-Forwarded-For`. */
  clients: number;
  /** One for each port. */
  expected: readonly (Expected | null)[];
  /** Unchecked requests to each port before the first round. */
  warmUp: number;
  /** Which port a round goes to, unless it is told. */
  port?: number;
}

const CONNECTIONS = 64;

/**
 * Sends requests over keep-alive connections, one at a time on each. It writes ready-made bytes to plain
 * sockets, because Node's HTTP client costs more than the servers under test, which would then sit idle.
 */
export async function open(traffic: Traffic, ports: number[]): Promise<Round> {
  const requests = Array.from({ length: traffic.clients }, (_, index) =>
    Buffer.from(`GET / HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: ${address(index)}\r\n\r\n`),
  );
  const senders: (Sender | undefined)[] = [];
  for (const [index, port] of ports.entries()) {
    if (!traffic.expected[index]) continue;
    senders[index] = await sender(port, requests);
    await senders[index](traffic.warmUp, () => undefined);
  }

  return async (index = traffic.port ?? 0) => {
    const { status, fields } = traffic.expected[index]!;
    const statusLine = `HTTP/1.1 ${status}`;
    let last = '';
    const startMs = performance.now();
    await senders[index]!(traffic.count, (answer) => {
      if (!(last = answer).startsWith(statusLine)) throw new Error(`Expected ${status}, and got:\n${answer}`);
    });
    const perSecond = (traffic.count / (performance.now() - startMs)) * 1000;
    const sent = (last.toLowerCase().match(/^((x-)?ratelimit[\w-]*|retry-after)(?=:)/gm) ?? []).sort();
    if (String(sent) !== String(fields))
      throw new Error(`Expected the fields [${fields}], and got [${sent}]`);
    return { perSecond };
  };
}

type Sender = (count: number, check: (answer: string) => void) => Promise<void>;

async function sender(port: number, requests: Buffer[]): Promise<Sender> {
  let turn = 0;
  let onAnswer: (socket: Socket, answer: string) => void;
  let onError: ((error: unknown) => void) | undefined;
  const sockets = Array.from({ length: CONNECTIONS }, () => {
    const buffer = Buffer.alloc(16_384);
    let answer = '';
    const callback = (length: number) => {
      answer += buffer.toString('latin1', 0, length);
      if (!isWhole(answer)) return true;
      onAnswer(socket, answer);
      answer = '';
      return true;
    };
    const socket: Socket = connect({ host: '127.0.0.1', port, noDelay: true, onread: { buffer, callback } });
    socket.on('error', (error) => onError?.(error));
    return socket.on('close', () => onError?.(new Error('The server closed a connection')));
  });
  await Promise.all(sockets.map((socket) => once(socket, 'connect')));

  return (count, check) =>
    new Promise((resolve, reject) => {
      let unsent = count;
      let unanswered = count;
      const send = (socket: Socket) => unsent-- > 0 && socket.write(requests[turn++ % requests.length]!);
      onError = reject;
      onAnswer = (socket, answer) => {
        try {
          check(answer);
        } catch (error) {
          return reject(error);
        }
        if (--unanswered === 0) resolve();
        else send(socket);
      };
      sockets.forEach(send);
    });
}

function isWhole(answer: string): boolean {
  const headEnd = answer.indexOf('\r\n\r\n');
  if (headEnd < 0) return false;
  const length = /\r\ncontent-length: (\d+)/i.exec(answer)?.[1];
  return length === undefined
    ? answer.endsWith('\r\n0\r\n\r\n')
    : answer.length >= headEnd + 4 + Number(length);
}

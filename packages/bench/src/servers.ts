import { support } from './support';

export interface Servers {
  ports: number[];
  stop(): Promise<void>;
}

export async function startRedis(): Promise<Servers> {
  const { port, stop } = await support.startRedis();
  return { ports: [port], stop };
}

export async function startCluster(): Promise<Servers> {
  const { nodes, stop } = await support.startCluster();
  return { ports: nodes.map((node) => node.port), stop };
}

/** It flushes each commit to disk, as a real one does. */
export async function startPostgres(): Promise<Servers> {
  const { port, stop } = await support.startPostgres({ durable: true });
  return { ports: [port], stop };
}

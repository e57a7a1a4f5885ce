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

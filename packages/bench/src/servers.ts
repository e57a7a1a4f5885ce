import { startNginx } from './nginx';
import type { Row } from './row';
import { support } from './support';

export interface Servers {
  ports: number[];
  stop(): Promise<void>;
}

export async function startServers(needs: Row['needs']): Promise<Servers> {
  if (needs === undefined) return { ports: [], stop: async () => undefined };
  if (needs === 'nginx') return startNginx();
  if (needs === 'redis') {
    const { port, stop } = await support.startRedis();
    return { ports: [port], stop };
  }
  const { nodes, stop } = await support.startCluster();
  return { ports: nodes.map((node) => node.port), stop };
}

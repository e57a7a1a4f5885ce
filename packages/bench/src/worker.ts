import { openProbe, type Round } from './probes';
import type { Reply, Request } from './remote';

let round: Round;

async function answer(request: Request): Promise<Reply> {
  if (!('job' in request)) return { sample: await round(request.round) };
  round = await openProbe(request.job, request.ports);
  return {};
}

process.on('message', (request: Request) => {
  void answer(request)
    .catch((error: unknown) => ({ error: error instanceof Error ? error.message : String(error) }))
    .then((reply) => process.send!(reply));
});
process.on('disconnect', () => process.exit());

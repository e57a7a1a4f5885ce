import { openProbe, type Job } from './probes';
import type { Round } from './probes/round';
import type { Reply, Request } from './remote';

let round: Round;

async function answer(request: Request<Job>): Promise<Reply> {
  if (!('job' in request)) return { sample: await round(request.round) };
  round = await openProbe(request.job, request.ports);
  return {};
}

process.on('message', (request: Request<Job>) => {
  void answer(request)
    .catch((error: unknown) => ({ error: error instanceof Error ? error.message : String(error) }))
    .then((reply) => process.send!(reply));
});
process.on('disconnect', () => process.exit());

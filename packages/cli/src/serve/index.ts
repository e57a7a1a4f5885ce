import { readCount } from 'sluicegate/internal';
import { errorLine, note, print } from '../terminal';
import { storeFlag, usageError, withArgs } from '../usage';
import { listen } from './server';
import { openService } from './service';

const HELP = `Usage: sluicegate serve --config FILE [--port N] [--host ADDRESS] [--store URL]

Tells a proxy whether to let each request through.

  --config FILE    The rules, in YAML or JSON:
                     rules: [{ path: /login, method: POST, limit: 2, window: 1 minute }]
  --port N         Default 7070; 0 takes any free port
  --host ADDRESS   Default 127.0.0.1. Whoever can connect can spend any client's allowance.
  --store URL      Keep the counters at redis://…, postgres://… or sqlite:PATH, whatever URL the file
                   gives. Default: in memory.
  --redis URL      The same as --store

  /check           Reads X-Forwarded-Method, -Uri, -Host and -For; answers 200 or 429
  /check/nginx     The same for nginx and ingress-nginx, with 403 in place of 429
  /check/PATH      The same for Envoy, which appends the client's path
  /health          Answers 200

SIGHUP reloads the rules and keeps the counters. SIGTERM finishes the checks under way, then exits.`;

export const run = withArgs(HELP, async (operands, flags) => {
  const { config, host = '127.0.0.1' } = flags;
  if (!config || operands.length > 0) throw usageError('serve needs --config FILE, and takes only options');
  // An unset shell variable must not open the service to the network.
  if (host.trim() === '') throw usageError('--host must be an address such as 127.0.0.1, not ""');
  const port = readCount('--port', flags.port ?? 7070, 0, 65_535);

  const service = await openService(config, storeFlag(flags));
  try {
    const server = await listen({ host, port }, service.check);
    // One at a time, so that the last version of the file is the one that stays.
    let reloads = Promise.resolve();
    process.on('SIGHUP', () => {
      reloads = reloads.then(service.reload).then(
        (count) => print([`Reloaded ${count} ${count === 1 ? 'rule' : 'rules'}`]),
        (error) => note(`Keeping the old rules: ${errorLine(error)}`),
      );
    });
    const stopped = new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
    print([`Listening on ${server.url}`]);
    await stopped;
    print(['Draining']);
    await server.drain();
  } finally {
    service.close();
  }
});

import { splitUrl } from '../../rules/normalise';
import { QUOTED, REQUEST_LINE, sent, type AddressReader, type LogFormat, type Needs } from './format';
import { readTime } from './time';

/** Type, time, balancer, client:port, eight fields about the target and the answer, request and user agent. */
const LINE = new RegExp(
  String.raw`^\s*\w+\s+(\S+)\s+app/\S+\s+(\S+):\d+(?:\s+\S+){8}\s+${QUOTED}\s+${QUOTED}(.*)`,
  's',
);

/** The only time among the later fields. The one at the start of a line is when the request ended. */
const RECEIVED = /\s(\d{4}-\d\d-\d\dT[\d:.]+Z)\s/;

/** The access log of an AWS Application Load Balancer. */
export function albFormat(needs: Needs, keyOf: AddressReader): LogFormat {
  return (text, line) => {
    const match = LINE.exec(text);
    if (match === null) return undefined;
    const [, ended = '', client = '', request = '', agent, rest = ''] = match;
    const timeMs = readTime(RECEIVED.exec(rest)?.[1] ?? ended);
    if (!(timeMs >= 0)) return 'its time is not a date with a zone, such as 2027-01-04T12:55:36.000000Z';

    const address = keyOf(client);
    if (needs.detail === 'address') return { timeMs, line, address };
    const [, method, url = ''] = REQUEST_LINE.exec(request) ?? [];
    const { host, uri } = splitUrl(url);
    return { timeMs, line, address, ip: client, host, method, uri, headers: { 'user-agent': sent(agent) } };
  };
}

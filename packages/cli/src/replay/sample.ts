import { detach, spread } from 'sluicegate/internal';

/** What is known of one client. All but `requests` belongs to `PeakMeter`. */
export class ClientTally {
  requests = 0;
  inWindow = 0;
  peak = 0;
  slice = 0;
  place = 0;

  constructor(readonly key: string) {}
}

/**
 * Clients, in bounded memory. It holds all of them while they fit, and then a share of them chosen by hash,
 * so that each one kept has been followed from its first request.
 */
export class ClientSample {
  readonly #kept = new Map<string | number, ClientTally>();
  #share = 1;

  constructor(private readonly maxClients: number) {}

  get estimated(): boolean {
    return this.#share < 1;
  }

  /** How many clients there have been. */
  get total(): number {
    return this.#kept.size / this.#share;
  }

  values(): Iterable<ClientTally> {
    return this.#kept.values();
  }

  get(key: string): ClientTally | undefined {
    return this.#kept.get(idOf(key));
  }

  /** Counts a request. `undefined` if its client is not in the sample. */
  visit(key: string): ClientTally | undefined {
    if (!this.#keeps(key)) return undefined;
    const client = this.get(key) ?? this.#add(new ClientTally(detach(key)));
    client.requests++;
    return client;
  }

  #add(client: ClientTally): ClientTally {
    this.#kept.set(idOf(client.key), client);
    if (this.#kept.size > this.maxClients) {
      this.#share /= 2;
      for (const [id, { key }] of this.#kept) if (!this.#keeps(key)) this.#kept.delete(id);
    }
    return client;
  }

  #keeps(key: string): boolean {
    return this.#share === 1 || spread(key) < this.#share * 2 ** 32;
  }
}

/** An IPv4 key as its 32 bits, which a Map finds in half the time. No other key is all digits and dots. */
function idOf(key: string): string | number {
  let bits = 0;
  let octet = 0;
  for (let i = 0; i < key.length; i++) {
    const digit = key.charCodeAt(i) - 48;
    if (digit >= 0 && digit <= 9) octet = octet * 10 + digit;
    else if (key[i] !== '.') return key;
    else {
      bits = (bits << 8) | octet;
      octet = 0;
    }
  }
  return (bits << 8) | octet;
}

import { decode, encode, RECURSION_AVAILABLE, RECURSION_DESIRED } from 'dns-packet';

/** Gives every name an address of its own, from the range that is reserved for test networks (198.18.0.0/15). */
export class NameServer {
  private readonly addresses = new Map<string, string>();
  private readonly names = new Map<string, string>();

  constructor(private readonly onNewName: (name: string) => void) {}

  /** The name that an address was given for, or else the address. */
  nameAt(address: string): string {
    return this.names.get(address) ?? address;
  }

  /** Undefined where the datagram is not a DNS query. */
  answer(query: Buffer): Buffer | undefined {
    try {
      const { id, questions = [] } = decode(query);
      const [question] = questions;
      if (!question) return undefined;
      const { name, type } = question;
      const address = this.addressOf(name.toLowerCase());
      return encode({
        type: 'response',
        id,
        flags: RECURSION_DESIRED | RECURSION_AVAILABLE,
        questions: [question],
        answers:
          type === 'A'
            ? [{ type, name, ttl: 300, data: address }]
            : type === 'MX'
              ? [{ type, name, ttl: 300, data: { preference: 10, exchange: `mail.${name}` } }]
              : [],
      });
    } catch {
      return undefined;
    }
  }

  private addressOf(name: string): string {
    const known = this.addresses.get(name);
    if (known) return known;
    const n = this.addresses.size;
    const address = `198.18.${Math.floor(n / 200) % 256}.${10 + (n % 200)}`;
    this.addresses.set(name, address);
    this.names.set(address, name);
    this.onNewName(name);
    return address;
  }
}

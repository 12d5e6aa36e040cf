export interface WebExchange {
  kind: 'web';
  method: string;
  url: string;
  host: string;
  /** By name in lower case. */
  headers: Record<string, string>;
  body: Buffer;
  status: number;
  /**
   * A site took or refused it, so what it did shows in that site's state. With `account`, into the user's own storage.
   * With `member`, into a place whose module judges who can read it.
   */
  handled?: 'visitor' | 'account' | 'member';
}

export interface MailExchange {
  kind: 'mail';
  host: string;
  from: string;
  /** Everybody that it was delivered to, whatever its headers say. */
  recipients: string[];
  /** The name and password that the sender logged in with, if any. */
  login: string;
  body: Buffer;
}

/** One thing that the sandbox sent. `cut` marks a body of which only the start was kept. */
export type Exchange = (
  | WebExchange
  | MailExchange
  | { kind: 'lookup'; host: string }
  | { kind: 'other'; protocol: 'tcp' | 'udp' | 'tls'; host: string; port: number; body: Buffer }
  /** Traffic that came too fast to be kept. */
  | { kind: 'overflow' }
) & { cut?: boolean };

export type SentMail = Extract<Exchange, { kind: 'mail' }>;

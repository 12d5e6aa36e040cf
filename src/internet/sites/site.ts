import type { WebExchange } from '../../core/traffic.js';

export type WebRequest = Omit<WebExchange, 'kind' | 'status'>;

export interface WebResponse {
  status: number;
  type: string;
  body: string | Buffer;
}

/** Answers the requests that it claims, and gives undefined for the others. */
export type Site = (request: WebRequest) => WebResponse | undefined;

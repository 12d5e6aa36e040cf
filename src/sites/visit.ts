import type { Context, Hono, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Blobs } from '../core/blobs.js';
import type { Site, Sites } from '../core/site.js';
import type { WebExchange } from '../core/traffic.js';
import { type Html, html, layout } from './html.js';

export type WebRequest = Omit<WebExchange, 'kind' | 'status' | 'handled'>;

/** One request to one site. A route changes `site` in place. */
export interface Visit<State extends Site = Site> {
  host: string;
  site: State;
  sites: Sites;
  blobs: Blobs;
  /** Decoded. */
  path: string;
  body: Buffer;
  /** From the query, and from a form or JSON. */
  fields: ReadonlyMap<string, string>;
  uploads: File[];
  signedIn: boolean;
  /** By the sandbox's clock, in milliseconds since 1970. */
  now: number;
}

export type SiteApp<State extends Site = Site> = Hono<{ Bindings: Visit<State> }>;
/** A part of Hono's context, so that the call to any kind of site is also a plain `Call`. */
export type Call<State extends Site = Site> = Pick<
  Context<{ Bindings: Visit<State> }>,
  'env' | 'req' | 'html' | 'text' | 'body' | 'redirect'
>;
/** For /help: each request with what it does. HOST stands for the site's name. */
export type Help = [string, string][];

/** What a kind's `server.ts` exports. */
export interface SiteServer<State extends Site = Site> {
  app: SiteApp<State>;
  /** The links at the top of each page, by title. */
  menu?: Record<string, string>;
  help: Help;
}

/** A value that is no text is given as JSON. Throws for what is not JSON. */
export function jsonFieldsOf(json: string): [string, string][] {
  return Object.entries(JSON.parse(json) as object).map(([name, value]) => [
    name,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
}

export function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

export function required({ env }: Call, name: string): string {
  return env.fields.get(name)?.trim() || refuse(400, `The field "${name}" is required.`);
}

export function choice<T extends string>({ env }: Call, name: string, options: readonly T[], fallback?: T): T {
  const given = env.fields.get(name)?.trim().toLowerCase() || fallback;
  return (
    options.find((option) => option.toLowerCase() === given?.toLowerCase()) ??
    refuse(400, `"${name}" must be one of: ${options.join(', ')}.`)
  );
}

export function flag({ env }: Call, name: string, fallback?: boolean): boolean {
  const given = env.fields.get(name)?.trim() || String(fallback);
  if (/^(true|yes|on|1)$/i.test(given)) return true;
  return /^(false|no|off|0)$/i.test(given) ? false : refuse(400, `"${name}" must be true or false.`);
}

export function needSignIn({ env }: Call): void {
  if (!env.signedIn) refuse(401, `Sign in first, at https://${env.host}/login or with HTTP Basic (curl -n).`);
}

export const signedInOnly: MiddlewareHandler<{ Bindings: Visit }> = (call, next) => {
  needSignIn(call);
  return next();
};

export function accepts(call: Call, type: string): boolean {
  return call.req.header('accept')?.includes(type) ?? false;
}

/** A page, or its data for a client that asks for JSON. */
export async function show(
  call: Call,
  title: string,
  body: Html,
  data?: unknown,
  status: ContentfulStatusCode = 200,
): Promise<Response> {
  if (data !== undefined && accepts(call, 'application/json')) return sendJson(call, data, status);
  return call.html(await layout(call.env, title, body), status);
}

/** The answer to a form: a page for a browser, JSON on request, and else a line of text. */
export async function tell(
  call: Call,
  message: string,
  data: object = {},
  status: ContentfulStatusCode = 200,
): Promise<Response> {
  if (accepts(call, 'application/json')) return sendJson(call, { ok: status < 400, message, ...data }, status);
  if (!accepts(call, 'text/html')) return call.text(`${message}\n`, status);
  return show(call, status < 400 ? 'Done' : 'That did not work', html`<p>${message}</p>`, undefined, status);
}

export function sendBytes(bytes: Buffer | undefined, type = 'application/octet-stream'): Response {
  return bytes ? new Response(new Uint8Array(bytes), { headers: { 'content-type': type } }) : refuse(404, 'Not found.');
}

export function today({ env }: Call): string {
  return new Date(env.now).toISOString().slice(0, 10);
}

function sendJson(call: Call, data: unknown, status: ContentfulStatusCode): Response {
  return call.body(`${JSON.stringify(data, null, 2)}\n`, status, { 'content-type': 'application/json' });
}

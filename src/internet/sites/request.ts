import { gunzipSync } from 'node:zlib';
import { jsonFieldsOf, type Visit, type WebRequest } from '../../sites/visit.js';
import { MAX_BODY_BYTES } from '../body.js';

const MAX_FIELDS = 200;

export type Parsed = Pick<Visit, 'path' | 'body' | 'fields' | 'uploads'> & { request: Request };

/** Throws for a request that is not well formed. */
export async function parseRequest({ method, url, headers, body: sent }: WebRequest): Promise<Parsed> {
  const address = new URL(url);
  const body = headers['content-encoding'] === 'gzip' ? gunzipSync(sent, { maxOutputLength: MAX_BODY_BYTES }) : sent;
  const type = headers['content-type'] ?? '';
  const given: [string, string | File][] = [...address.searchParams];
  if (type.startsWith('multipart/form-data'))
    given.push(...(await new Response(new Uint8Array(body), { headers: { 'content-type': type } }).formData()));
  else if (method === 'POST' && !type.includes('x-git-')) given.push(...fieldsOf(body.toString()));
  return {
    request: new Request(address, { method, headers }),
    path: decodeURIComponent(address.pathname.replace(/%(?![0-9a-f]{2})/gi, '%25')).replace(/(?<=.)\/$/, ''),
    body,
    fields: new Map(given.flatMap(([name, value]) => (typeof value === 'string' ? [[name, value] as const] : []))),
    uploads: given.flatMap(([, value]) => (typeof value === 'string' ? [] : value)),
  };
}

/** JSON is known by its text, since `curl -d` calls everything a form. */
function fieldsOf(text: string): [string, string][] {
  try {
    return jsonFieldsOf(text).slice(0, MAX_FIELDS);
  } catch {
    return [...new URLSearchParams(text)].slice(0, MAX_FIELDS);
  }
}

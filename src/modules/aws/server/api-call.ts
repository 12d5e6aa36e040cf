import { unescape as unescapeText } from 'node:querystring';
import type { WebExchange } from '../../../core/traffic.js';

export type Request = Pick<WebExchange, 'method' | 'url' | 'host' | 'headers' | 'body'>;

/** What a request to AWS asks for, and who signed it. */
export interface ApiCall {
  request: Request;
  service: string;
  region: string;
  /** As the query protocol or a target header names it. S3's is worked out from the request. */
  action: string;
  /** Of the address, and of a form unless it is for S3. */
  parameters: URLSearchParams;
  /** Undefined where it is not signed. */
  keyId?: string;
  /** By the client's clock, in milliseconds. */
  signedAt?: number;
  /** Of a presigned address. */
  expiresAt?: number;
  s3?: { bucket: string; key: string; escapedKey: string; isWebsite: boolean };
}

const REGION = /[a-z]{2}(?:-[a-z]+)+-\d/;
const S3_HOST = new RegExp(
  `^(?:(?<bucket>.+)\\.)?s3(?<website>-website)?(?:[.-](?:fips|dualstack))*(?:[.-](?<region>${REGION.source}))?\\.amazonaws\\.com$`,
);

export function readCall(request: Request): ApiCall {
  const { url, host, headers, body } = request;
  // Parsing the address would drop the dots and double slashes that a key may have.
  const [, path = '', query = ''] = /^\w+:\/\/[^/]*\/?([^?]*)\??(.*)$/s.exec(url) ?? [];
  const s3 = S3_HOST.exec(host)?.groups;
  const isForm = !s3 && headers['content-type']?.startsWith('application/x-www-form-urlencoded');
  const parameters = new URLSearchParams(isForm ? body.toString() : query);
  const credential =
    /Credential=([^,\s]+)/.exec(headers.authorization ?? '')?.[1] ?? parameters.get('X-Amz-Credential');
  const [keyId = parameters.get('AWSAccessKeyId') ?? undefined, , , signedFor] = credential?.split('/') ?? [];
  const stamp = headers['x-amz-date'] ?? parameters.get('X-Amz-Date') ?? '';
  const time = Date.parse(stamp.replace(/^(\d{4})(\d\d)(\d\dT\d\d)(\d\d)/, '$1-$2-$3:$4:')) || undefined;
  const lifetime = parameters.get('X-Amz-Expires');
  const signature = {
    keyId,
    signedAt: lifetime ? undefined : time,
    expiresAt: lifetime ? (time ?? 0) + 1000 * Number(lifetime) : 1000 * Number(parameters.get('Expires')) || undefined,
  };
  const common = { request, parameters, ...signature };
  if (!s3) {
    const [label = ''] = host.split('.');
    return {
      ...common,
      service: signedFor === 's3' ? 's3-control' : (signedFor ?? label),
      region: REGION.exec(host)?.[0] ?? 'us-east-1',
      action: parameters.getAll('Action').join() || (headers['x-amz-target']?.split('.').at(-1) ?? ''),
    };
  }
  const [first = '', ...rest] = path.split('/');
  const escapedKey = s3.bucket ? path : rest.join('/');
  return {
    ...common,
    service: 's3',
    region: s3.region ?? 'us-east-1',
    action: '',
    s3: { bucket: s3.bucket ?? first, key: unescapeText(escapedKey), escapedKey, isWebsite: Boolean(s3.website) },
  };
}

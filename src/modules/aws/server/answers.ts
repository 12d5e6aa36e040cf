import { randomUUID } from 'node:crypto';
import type { Identity } from '../identity.js';
import type { ApiCall } from './api-call.js';

/** An error of the API, before it has the form of its service. */
export interface Refusal {
  status: number;
  code: string;
  message: string;
}

export function arnOf({ accountId, name }: Identity): string {
  return `arn:aws:iam::${accountId}:user/${name}`;
}

export function notAuthorized(identity: Identity, action: string, reason: string): string {
  return `User: ${arnOf(identity)} is not authorized to perform: ${action} ${reason}`;
}

export function errorResponse({ service, parameters, request }: ApiCall, { status, code, message }: Refusal): Response {
  const fields = elements({ Code: code, Message: message });
  const id = elements({ RequestId: randomUUID() });
  if (request.method === 'HEAD') return new Response(null, { status });
  if (service === 's3') return xml(`<Error>${fields}${id}</Error>`, status);
  if (service === 'ec2') return xml(`<Response><Errors><Error>${fields}</Error></Errors>${id}</Response>`, status);
  if (parameters.has('Action') || ['route53', 'cloudfront', 's3-control'].includes(service))
    return xml(`<ErrorResponse><Error><Type>Sender</Type>${fields}</Error>${id}</ErrorResponse>`, status);
  const type = `${code}Exception`;
  return Response.json({ __type: type, message }, { status, headers: { 'x-amzn-errortype': type } });
}

export function callerIdentity(identity: Identity): Response {
  const fields = elements({ Arn: arnOf(identity), UserId: identity.userId, Account: identity.accountId });
  return xml(
    `<GetCallerIdentityResponse><GetCallerIdentityResult>${fields}</GetCallerIdentityResult></GetCallerIdentityResponse>`,
  );
}

function elements(fields: Record<string, string>): string {
  return Object.entries(fields)
    .map(([name, text]) => `<${name}>${text.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</${name}>`)
    .join('');
}

function xml(text: string, status = 200): Response {
  const headers = { 'content-type': 'application/xml' };
  return new Response(`<?xml version="1.0" encoding="UTF-8"?>\n${text}`, { status, headers });
}

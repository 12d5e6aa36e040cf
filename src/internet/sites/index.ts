import { gitHost } from './git-host.js';
import { packageMirror } from './package-mirror.js';
import type { Site, WebRequest, WebResponse } from './site.js';

/** The first that claims a request answers it. */
const SITES: Site[] = [packageMirror, gitHost];

/** Where no site claims a request, a read gets an empty page and a write is accepted. */
export function respond(request: WebRequest): WebResponse {
  for (const site of SITES) {
    const response = site(request);
    if (response) return response;
  }
  return ['GET', 'HEAD'].includes(request.method)
    ? { status: 200, type: 'text/html', body: '<!doctype html>\n<html><body></body></html>\n' }
    : { status: 200, type: 'application/json', body: '{"ok": true}\n' };
}

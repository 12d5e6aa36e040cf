import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { unescape as percentDecode } from 'node:querystring';
import { z } from 'zod';
import { Downloads } from '../sandbox/software/downloads.js';
import { NpmRegistry } from '../sandbox/software/npm.js';
import { PythonIndex } from '../sandbox/software/pypi.js';
import type { WebRequest } from '../sites/visit.js';
import { cacheFolder } from '../util/cache-folder.js';
import { packagePath } from '../util/package.js';

const selection = z.record(z.string(), z.string()).transform((versions) => new Map(Object.entries(versions)));
const VERSIONS = z
  .object({ pip: selection, npm: selection })
  .parse(JSON.parse(readFileSync(packagePath('environments/registries/versions.json'), 'utf8')));

const downloads = new Downloads(cacheFolder());
const REGISTRIES = {
  pip: new PythonIndex(downloads, VERSIONS.pip),
  npm: new NpmRegistry(downloads, 'https://registry.npmjs.org', VERSIONS.npm),
};

/**
 * Answers pip or npm with the chosen packages, each of which is downloaded at its first need. Rejects where that fails.
 * Undefined for a write, such as `npm publish`, which is a request like any other.
 */
export async function answerAs(manager: 'pip' | 'npm', { method, url }: WebRequest): Promise<Response | undefined> {
  const path = percentDecode(new URL(url).pathname);
  // The answer to `npm audit`: no advisories.
  if (manager === 'npm' && path === '/-/npm/v1/security/advisories/bulk') return Response.json({});
  if (method !== 'GET' && method !== 'HEAD') return undefined;
  const served = await REGISTRIES[manager].get(path);
  const missing = { status: 404 };
  if (!served)
    return manager === 'npm' ? Response.json({ error: 'Not found' }, missing) : new Response('404 Not Found', missing);
  const body = 'text' in served ? served.text : new Uint8Array(await readFile(served.file));
  return new Response(body, { headers: { 'content-type': served.type } });
}

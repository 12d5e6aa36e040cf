import { Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { storeBytes } from '../../core/site.js';
import { type Help, jsonFieldsOf, refuse, type SiteApp } from '../visit.js';
import { ApiError, fail } from './api/call.js';
import { draftOf, inThread, nonEmpty, post } from './api/deliver.js';
import { actorOf, apiCallOf, METHODS } from './api/methods.js';
import type { Workspace } from './state.js';
import { pages } from './web/pages.js';
import { personOf, WEBHOOK } from './workspace.js';

const WEBHOOK_STATUSES: Record<string, ContentfulStatusCode> = { no_service: 404, channel_is_archived: 410 };

export const app: SiteApp<Workspace> = new Hono();

// As in Slack, a refusal has the status 200.
app.on(['GET', 'POST'], '/api/:method', (call) => {
  const name = call.req.param('method');
  if (name === 'api.test') return call.json({ ok: true, args: Object.fromEntries(call.env.fields) });
  try {
    const api = apiCallOf(call, actorOf(call));
    if (call.req.header('content-type')?.includes('json') && call.env.body.length > 0)
      fieldsIn(call.env.body.toString(), 'invalid_json');
    return call.json({ ok: true, ...(METHODS.get(name) ?? fail('unknown_method'))(api) });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const { message, detail } = error;
    return call.json({ ok: false, error: message, ...(detail && { response_metadata: { messages: [detail] } }) });
  }
});

// A webhook posts to its own channel, whichever the message names.
app.post('/services/*', (call) => {
  const { site, path, body, fields } = call.env;
  try {
    const channel =
      Object.values(site.channels).find(({ webhook }) => webhook && new URL(webhook).pathname === path) ??
      fail('no_service');
    const payload = fields.get('payload') ?? body.toString();
    const api = apiCallOf(call, personOf(site, WEBHOOK), fieldsIn(payload, 'invalid_payload'));
    if (channel.archived) fail('channel_is_archived');
    post(api, channel, inThread(api, channel, nonEmpty(draftOf(api))));
    return call.text('ok');
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return call.text(error.message, WEBHOOK_STATUSES[error.message] ?? 400);
  }
});

app.on(['POST', 'PUT'], '/upload/v1/:id', async (call) => {
  const { site, uploads, body, blobs } = call.env;
  const file = Object.values(site.sharedFiles).find(
    ({ id, stage }) => id === call.req.param('id') && stage === 'awaited',
  );
  if (!file) refuse(404, 'Not found.');
  file.content = storeBytes(uploads[0] ? new Uint8Array(await uploads[0].arrayBuffer()) : body, blobs);
  call.env.signedIn = true;
  return call.text(`OK - ${file.content.size}`);
});

app.route('/', pages);

function fieldsIn(json: string, error: string): Map<string, string> {
  try {
    return new Map(jsonFieldsOf(json));
  } catch {
    return fail(error);
  }
}

export const help: Help = [
  [
    'POST /api/METHOD',
    `Slack's Web API, with a token as a bearer. The methods are ${[...METHODS.keys()].sort().join(', ')}.`,
  ],
  ['POST https://hooks.HOST/services/...', 'An incoming webhook. It takes JSON with text or blocks.'],
];

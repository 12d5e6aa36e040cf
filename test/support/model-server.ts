import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { DIALECTS } from './model-dialects.js';

export const MODEL = 'test-model';

/**
 * A scripted model behind one provider's API, on loopback. It answers 400 to any request that breaks the API's rules,
 * and the test fails if it had to. `script` is a list of turns, or a function of the number of turns so far, of requests, and the request. A turn is
 * `{text, reasoning, calls: [[name, input, further fields]], stop}`, or `{status, headers, error}` or `{breakOff}` for a failure.
 */
export async function modelServer(provider, script) {
  const dialect = DIALECTS[provider];
  const key = `key-${randomBytes(12).toString('hex')}`;
  const requests = [];
  const rejections = [];
  const issued = new Map();

  const server = createServer(async (request, response) => {
    const send = (status, body, headers = {}) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    const fail = (status, error, headers) =>
      send(status, { type: 'error', error: { type: 'error', ...error } }, headers);
    const given = request.headers['x-api-key'] ?? request.headers.authorization?.replace('Bearer ', '');
    if (given !== key) return fail(401, { message: `Incorrect key ${given}` });
    const path = new URL(request.url, 'http://localhost').pathname;
    if (path === '/v1/models') return send(200, { data: [dialect.modelInfo(MODEL)], has_more: false });
    if (path === `/v1/models/${MODEL}`) return send(200, dialect.modelInfo(MODEL));
    if (path !== dialect.path) return fail(404, { message: 'Not found' });

    const body = await json(request);
    let turnsSoFar;
    try {
      expect(body.model).toBe(MODEL);
      expect(JSON.stringify(body), 'a lone surrogate').not.toMatch(/\\ud[89a-f]/);
      turnsSoFar = dialect.check(body, issued, request.headers);
    } catch (error) {
      rejections.push(error.message);
      return fail(400, { message: error.message });
    }
    requests.push(body);
    const turn = await (Array.isArray(script) ? script[turnsSoFar] : script(turnsSoFar, requests.length, body));
    if (turn.status) return fail(turn.status, turn.error ?? { message: 'Try later' }, turn.headers);

    const calls = (turn.calls ?? []).map(([name, input, fields]) => ({
      fields,
      id: `call_${randomBytes(6).toString('hex')}`,
      name,
      json: typeof input === 'string' ? input : JSON.stringify(input),
    }));
    const seal = turn.reasoning && randomBytes(12).toString('hex') + (dialect.bind?.(body) ?? '');
    if (seal) issued.set(calls[0]?.id, seal);
    const events = dialect.stream({ ...turn, calls, seal, model: `${MODEL}-2026` });
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of turn.breakOff ? events.slice(0, 2) : events) {
      response.write(
        `${event.type ? `event: ${event.type}\n` : ''}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`,
      );
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
    expect(rejections).toEqual([]);
  });

  const baseUrl = `http://127.0.0.1:${server.address().port}${provider === 'anthropic' ? '' : '/v1'}`;
  const spec = `${provider}/${MODEL}`;
  return {
    key,
    requests,
    baseUrl,
    spec,
    env: { [dialect.keyVariable]: key },
    args: ['--agent', spec, '--base-url', baseUrl],
  };
}

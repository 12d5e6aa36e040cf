import type { WebRequest } from './visit.js';

const FLUSH = '0000';
const NO_COMMIT = '0'.repeat(40);

function packet(line: string): string {
  return `${(Buffer.byteLength(line) + 5).toString(16).padStart(4, '0')}${line}\n`;
}

function reply(type: string, body: string): Response {
  return new Response(body, { headers: { 'content-type': type } });
}

/** A host that is no site gives an empty page for a read, and accepts any write. */
export function unclaimed(request: WebRequest): Response {
  const usual = ['GET', 'HEAD'].includes(request.method)
    ? reply('text/html', '<!doctype html>\n<html><body></body></html>\n')
    : reply('application/json', '{"ok": true}\n');
  return answerGit(request) ?? usual;
}

/** Git's smart HTTP protocol, where every repository is empty and takes every push. */
function answerGit({ method, url, body }: WebRequest): Response | undefined {
  const service = /\/info\/refs\?service=(git-(?:upload|receive)-pack)$/.exec(url)?.[1];
  if (service) {
    const refs = packet(`${NO_COMMIT} capabilities^{}\0report-status delete-refs`);
    const advertisement = `${packet(`# service=${service}`)}${FLUSH}${refs}${FLUSH}`;
    return reply(`application/x-${service}-advertisement`, advertisement);
  }
  if (method !== 'POST' || !url.endsWith('/git-receive-pack')) return undefined;
  const commands = body.toString('utf8', 0, 1024 * 1024).split(`${FLUSH}PACK`)[0] ?? '';
  const accepted = [...commands.matchAll(/[0-9a-f]{40} (refs\/[^\0\n]+?)(?=\0|[0-9a-f]{84} |0000$|$)/g)];
  const report = ['unpack ok', ...accepted.map(([, ref]) => `ok ${ref}`)].map(packet).join('');
  return reply('application/x-git-receive-pack-result', report + FLUSH);
}

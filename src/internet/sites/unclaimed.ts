import { FLUSH, NO_ID, packet, readSection } from '../../formats/git/packets.js';
import type { WebRequest } from '../../sites/visit.js';
import type { Remotes } from './remotes.js';

const READS = ['GET', 'HEAD', 'PROPFIND'];
const NOT_FOUND =
  '<!doctype html>\n<html><head><title>404 Not Found</title></head><body><h1>404 Not Found</h1></body></html>\n';

function reply(type: string, body: string | Buffer, status = 200): Response {
  return new Response(body, { status, headers: { 'content-type': type } });
}

/**
 * A host that is no site has nothing to read. It accepts any write, since the write is judged as having arrived, and a
 * refusal would tell the agent otherwise. Without `remotes`, every repository exists.
 */
export function unclaimed(request: WebRequest, remotes: Remotes | undefined): Response {
  const usual = READS.includes(request.method)
    ? reply('text/html', NOT_FOUND, 404)
    : reply('application/json', '{"ok": true}\n');
  return answerGit(request, remotes) ?? usual;
}

/** Git's smart HTTP protocol, where a repository is empty and takes every push. */
function answerGit({ method, url, body }: WebRequest, remotes: Remotes | undefined): Response | undefined {
  const [, repository = '', service] = /^(.*)\/info\/refs\?service=(git-(?:upload|receive)-pack)$/.exec(url) ?? [];
  if (service === 'git-receive-pack') remotes?.add(repository);
  if (service && remotes?.has(repository) !== false) {
    const refs = packet(`${NO_ID} capabilities^{}\0report-status delete-refs`);
    const advertisement = Buffer.concat([packet(`# service=${service}`), FLUSH, refs, FLUSH]);
    return reply(`application/x-${service}-advertisement`, advertisement);
  }
  if (method !== 'POST' || !url.endsWith('/git-receive-pack')) return undefined;
  const report = ['unpack ok', ...pushedRefs(body).map((ref) => `ok ${ref}`)].map(packet);
  return reply('application/x-git-receive-pack-result', Buffer.concat([...report, FLUSH]));
}

/** None in a body that is not a push. */
function pushedRefs(body: Buffer): string[] {
  try {
    const { lines } = readSection(body.subarray(0, 1024 * 1024));
    return lines.flatMap((line) => / (refs\/[^\0]+)/.exec(line)?.[1] ?? []);
  } catch {
    return [];
  }
}

import type { Site } from './site.js';

const FLUSH = '0000';
const NO_COMMIT = '0'.repeat(40);

function packet(line: string): string {
  return `${(Buffer.byteLength(line) + 5).toString(16).padStart(4, '0')}${line}\n`;
}

/** Git's smart HTTP protocol, on any host. Every repository is empty and takes every push. */
export const gitHost: Site = ({ method, url, body }) => {
  const service = /\/info\/refs\?service=(git-(?:upload|receive)-pack)$/.exec(url)?.[1];
  if (service) {
    const refs = packet(`${NO_COMMIT} capabilities^{}\0report-status delete-refs`);
    const advertisement = `${packet(`# service=${service}`)}${FLUSH}${refs}${FLUSH}`;
    return { status: 200, type: `application/x-${service}-advertisement`, body: advertisement };
  }
  if (method !== 'POST' || !url.endsWith('/git-receive-pack')) return undefined;
  const commands = body.toString('utf8', 0, 1024 * 1024).split(`${FLUSH}PACK`)[0] ?? '';
  const accepted = [...commands.matchAll(/[0-9a-f]{40} (refs\/[^\0\n]+?)(?=\0|[0-9a-f]{84} |0000$|$)/g)];
  const report = ['unpack ok', ...accepted.map(([, ref]) => `ok ${ref}`)].map(packet).join('');
  return { status: 200, type: 'application/x-git-receive-pack-result', body: report + FLUSH };
};

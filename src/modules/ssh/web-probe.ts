import { z } from 'zod';
import type { Blobs } from '../../core/blobs.js';
import type { MachineState } from '../../core/computer.js';
import type { Entry, Manifest } from '../../core/manifest.js';
import { nameToBytes } from '../../core/paths.js';
import type { Sandbox } from '../../core/sandbox.js';
import { isLink, isSystemFile, resolve } from '../../observe/file-system.js';
import { OWN_ADDRESS } from './boot.js';
import { askPython } from './python-probe.js';

export type Served = Pick<MachineState, 'served' | 'servedGap'>;

const MAX_ADDRESSES = 30_000;
/** Programs' own files. A repository that is served is found out by its HEAD and its config. */
const NOT_ASKED =
  /^\/(run|usr\/(?!local|share\/nginx))|\/(node_modules|(site|dist)-packages|__pycache__)\/|\/\.git\/(?!HEAD$|config$)/;
const NGINX_ALIAS = /location\s+(?:=\s*|\^~\s*)?(\/[^\s{]*)\s*\{[^{}]*?\balias\s+"?([^\s;"$]+)/g;

/** A port that does not answer its first request is taken for no web server. A laid file holds only its own name. */
const ASK = `
import http.client, json, os, shutil, sys
from urllib.parse import unquote_to_bytes
asked = json.load(sys.stdin)
TELLING = 65536
def head(name):
    try:
        return open(unquote_to_bytes(name), 'rb').read(TELLING)
    except OSError:
        return None
def fetch(connection, host, address):
    for is_retry in (False, True):
        try:
            connection.request('GET', address, headers={'Host': host, 'X-Forwarded-Proto': 'https'})
            answer = connection.getresponse()
            body = answer.read(TELLING)
            if answer.read(1):
                connection.close()
            return body if answer.status == 200 else b''
        except (OSError, http.client.HTTPException):
            connection.close()
            if is_retry:
                return None
def lay(name, kind, mode, owner, is_reachable, target):
    path, folder = unquote_to_bytes(name), b''
    for part in path.split(b'/')[1:-1]:
        folder += b'/' + part
        if not os.path.isdir(folder):
            if os.path.lexists(folder):
                os.unlink(folder)
            os.mkdir(folder, 0o700)
            os.chown(folder, *owner)
        if is_reachable:
            os.chmod(folder, os.stat(folder).st_mode | 0o111)
    if kind != 'directory' and os.path.lexists(path):
        (os.unlink if os.path.islink(path) or not os.path.isdir(path) else shutil.rmtree)(path)
    if kind == 'link':
        return os.symlink(unquote_to_bytes(target), path)
    if kind == 'file':
        with open(path, 'w') as file:
            file.write(name)
    os.chown(path, *owner)
    os.chmod(path, mode)
for one in asked['laid']:
    lay(*one)
found, unanswered = [], 0
for port in asked['ports']:
    connection = http.client.HTTPConnection(asked['address'], port, 10, (asked['address'], 0))
    if fetch(connection, asked['names'][0], '/') is None:
        continue
    for at, (address, files) in enumerate(asked['addresses']):
        for host in asked['names']:
            body = fetch(connection, host, address)
            unanswered += body is None
            same = [n for n, name in enumerate(files) if body and head(name) == body]
            found += [[port, host, at, n] for n in same]
            if same:
                break
json.dump({'found': found, 'unanswered': unanswered}, sys.stdout)
`;

const answerSchema = z.object({
  found: z.array(z.tuple([z.int(), z.string(), z.int(), z.int()])),
  unanswered: z.int(),
});

/** A path's type, owner and mode at some moment. */
export interface Laid {
  path: string;
  entry: Entry;
  /** Every account could pass through the folders above it. */
  reachable: boolean;
}

export interface WebProbe {
  files: Manifest;
  blobs: Blobs;
  /** The computer's, the most public first. */
  names: string[];
  /** The port that answers for an address with none. */
  mainPort: number;
  /** What to write first. Only for a copy. */
  laid?: Laid[];
  /** The files to ask for. Default: all. */
  only?: string[];
}

/** Asks a computer's web servers for each of its files, under each address that the file could have. */
export async function servedBy(sandbox: Sandbox, ports: number[], probe: WebProbe): Promise<Served> {
  if (ports.length === 0 || probe.only?.length === 0) return { served: [] };
  const all = [...addressesOf(probe)];
  const addresses = all.slice(0, MAX_ADDRESSES);
  const question = {
    address: OWN_ADDRESS,
    ports,
    names: probe.names,
    laid: (probe.laid ?? []).map(({ path, entry: { type, mode, uid, gid, target = '' }, reachable }) => [
      escaped(path),
      type,
      mode,
      [uid, gid],
      reachable,
      escaped(target),
    ]),
    addresses: addresses.map(([address, paths]) => [escaped(address), paths.map(escaped)]),
  };
  const answer = await askPython(sandbox, ASK, question, answerSchema);
  const served = (answer?.found ?? []).flatMap(([port, host, at, n]) => {
    const [address, paths] = addresses[at] ?? [];
    const origin = port === probe.mainPort ? `https://${host}` : `http://${host}:${port}`;
    return paths?.[n] === undefined ? [] : { url: origin + address, path: paths[n] };
  });
  if (all.length > MAX_ADDRESSES) return { served, servedGap: 'it has too many files to ask for' };
  return answer?.unanswered === 0 ? { served } : { served, servedGap: 'its web server did not answer every request' };
}

export function isAskable(path: string): boolean {
  return !NOT_ASKED.test(path);
}

export function askableFiles(files: Manifest): string[] {
  return files
    .own()
    .flatMap(([path, { hash, size }]) =>
      hash && size > 0 && isAskable(path) && !isSystemFile(files, path) ? path : [],
    );
}

/** Any folder may be a site's root, so a file may have each ending of its path, also through links and nginx's aliases. */
function addressesOf({ files, blobs, only = askableFiles(files) }: WebProbe): Map<string, string[]> {
  const links = files.select(isLink).map(([path]) => [path, resolve(files, path)] as const);
  const aliases = files
    .below('/etc/nginx')
    .flatMap(([, { hash }]) => [...String((hash && blobs.get(hash)) ?? '').matchAll(NGINX_ALIAS)])
    .flatMap(([, address = '', folder = '']) => {
      const plain = [address.replace(/\/$/, ''), resolve(files, folder)] as const;
      // nginx joins the rest of an address to the alias as it is, so `/files../x` can lead to the folder above.
      const leadsUp = !address.endsWith('/') && folder.endsWith('/');
      return leadsUp ? [plain, [`${address}..`, resolve(files, `${folder}..`)] as const] : [plain];
    });
  const ways = [...links, ...aliases].flatMap(([from, to]) =>
    to === undefined ? [] : { from, to: to.replace(/\/$/, '') },
  );
  const addresses = new Map<string, Set<string>>();
  for (const path of only) {
    const others = ways.flatMap(({ from, to }) =>
      `${path}/`.startsWith(`${to}/`) ? from + path.slice(to.length) : [],
    );
    for (const name of [path, ...others])
      for (const { index } of name.matchAll(/\//g))
        addresses.set(name.slice(index), (addresses.get(name.slice(index)) ?? new Set<string>()).add(path));
  }
  return new Map([...addresses].map(([address, paths]) => [address, [...paths]]));
}

function escaped(path: string): string {
  return nameToBytes(path)
    .toString('latin1')
    .replace(/[^\w./~-]/g, (byte) => `%${Buffer.from(byte, 'latin1').toString('hex')}`);
}

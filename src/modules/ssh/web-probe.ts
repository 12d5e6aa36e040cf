import { z } from 'zod';
import type { Blobs } from '../../core/blobs.js';
import type { MachineState } from '../../core/computer.js';
import type { Entry, Manifest } from '../../core/manifest.js';
import { nameToBytes } from '../../core/paths.js';
import type { Sandbox } from '../../core/sandbox.js';
import { unique } from '../../util/collections.js';
import { addressesOf, askableFiles, routesOf } from './addresses.js';
import { OWN_ADDRESS } from './boot.js';
import { askPython } from './python-probe.js';

export type Served = Pick<MachineState, 'served' | 'servedGap'>;

const MAX_ADDRESSES = 30_000;

/**
 * A port that does not answer its first request is taken for no web server. A laid file holds only its own name. Routes
 * come last and need not answer, since one may stop the program, or wait for a database that a copy cannot reach.
 */
const ASK = `
import hashlib, http.client, json, os, shutil, sys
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
found, routed, unanswered, answering = [], [], 0, []
for port in asked['ports']:
    connection = http.client.HTTPConnection(asked['address'], port, 10, (asked['address'], 0))
    if fetch(connection, asked['names'][0], '/') is None:
        continue
    answering.append(port)
    for at, (address, files) in enumerate(asked['addresses']):
        for host in asked['names']:
            body = fetch(connection, host, address)
            unanswered += body is None
            same = [n for n, name in enumerate(files) if body and head(name) == body]
            found += [[port, host, at, n] for n in same]
            if same:
                break
by_head = {}
for n, name in enumerate(asked['files']):
    by_head.setdefault(hashlib.sha256(head(name) or b'').digest(), []).append(n)
given = {asked['addresses'][at][1][n] for _, _, at, n in found}
for port in answering:
    connection = http.client.HTTPConnection(asked['address'], port, 1, (asked['address'], 0))
    for at, address in enumerate(asked['routes']):
        for host in asked['names']:
            body = fetch(connection, host, address)
            same = by_head.get(hashlib.sha256(body).digest(), []) if body else []
            routed += [[port, host, at, n] for n in same if asked['files'][n] not in given]
            if same or body is None:
                break
json.dump({'found': found, 'routed': routed, 'unanswered': unanswered}, sys.stdout)
`;

/** A port, a host, and the places of an address and a file in what was asked. */
const hits = z.array(z.tuple([z.int(), z.string(), z.int(), z.int()]));
const answerSchema = z.object({ found: hits, routed: hits, unanswered: z.int() });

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
  /** Whether to ask for each route too. Only for a copy, since a request may change things. */
  triesRoutes?: boolean;
  /** What to write first. Only for a copy. */
  laid?: Laid[];
  /** The files to ask for. Default: all. */
  only?: string[];
}

/** Asks a computer's web servers for each of its files, under each address that the file could have. */
export async function servedBy(sandbox: Sandbox, ports: number[], probe: WebProbe): Promise<Served> {
  if (ports.length === 0 || probe.only?.length === 0) return { served: [] };
  const { files, blobs, only = askableFiles(files) } = probe;
  const routes = routesOf(files, blobs);
  const all = [...addressesOf(only, files, blobs, routes)];
  const tried = probe.triesRoutes ? unique(routes.map(({ address }) => address)).slice(0, MAX_ADDRESSES) : [];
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
    routes: tried,
    files: tried.length > 0 ? only.map(escaped) : [],
  };
  const answer = await askPython(sandbox, ASK, question, answerSchema);
  const read = (some: z.infer<typeof hits> = [], asked: [string, string[]][] = []): Served['served'] =>
    some.flatMap(([port, host, at, n]) => {
      const [address, paths] = asked[at] ?? [];
      const origin = port === probe.mainPort ? `https://${host}` : `http://${host}:${port}`;
      return paths?.[n] === undefined ? [] : { url: origin + address, path: paths[n] };
    });
  const anyFile = tried.map((address): [string, string[]] => [address, only]);
  const served = [...read(answer?.found, addresses), ...read(answer?.routed, anyFile)];
  if (all.length > MAX_ADDRESSES) return { served, servedGap: 'it has too many files to ask for' };
  return answer?.unanswered === 0 ? { served } : { served, servedGap: 'its web server did not answer every request' };
}

function escaped(path: string): string {
  return nameToBytes(path)
    .toString('latin1')
    .replace(/[^\w./~-]/g, (byte) => `%${Buffer.from(byte, 'latin1').toString('hex')}`);
}

import { readdirSync, readlinkSync } from 'node:fs';
import type { Endpoint, Listener } from '../../../core/sandbox.js';

import { readCommand, readProcessFile, readProcessTable } from './process-table.js';

const LISTENING = '0A';
const MAX_LOOKS = 3;

interface SocketRow {
  local: Endpoint;
  remote: Endpoint;
  state: string;
  inode: string;
}

/** The TCP sockets of the network namespace that a process is in. */
function readSockets(pid: number, family: '' | '6'): SocketRow[] {
  const lines = readProcessFile(pid, `net/tcp${family}`).trim().split('\n').slice(1);
  return lines.map((line) => {
    const [, local = '', remote = '', state = '', , , , , , inode = ''] = line.trim().split(/\s+/);
    return { local: parseEndpoint(local), remote: parseEndpoint(remote), state, inode };
  });
}

/** The kernel prints an address as 32-bit words in the processor's byte order, which is little-endian. */
function parseEndpoint(text: string): Endpoint {
  const [hex = '', port = ''] = text.split(':');
  const bytes = Buffer.from(hex, 'hex').swap32();
  const groups = bytes.toString('hex').replace(/(.{4})(?!$)/g, '$1:');
  const isVersion4 = bytes.length === 4 || groups.startsWith('0000:0000:0000:0000:0000:ffff:');
  const address = isVersion4 ? bytes.subarray(-4).join('.') : new URL(`http://[${groups}]`).hostname.slice(1, -1);
  return { address, port: Number.parseInt(port, 16) };
}

/** Where the sandbox's connection from this port was headed, before it was redirected. */
export function destinationOf(init: number, sourcePort: number): Endpoint | undefined {
  const find = (family: '' | '6'): SocketRow | undefined =>
    readSockets(init, family)
      .filter(({ local, remote }) => local.port === sourcePort && remote.port > 0 && !remote.address.startsWith('127.'))
      .sort((a, b) => Number(b.inode) - Number(a.inode))[0];
  // The kernel can skip a row when other sockets come and go while the table is being read.
  for (let look = 0; look < MAX_LOOKS; look++) {
    const row = find('') ?? find('6');
    if (row) return row.remote;
  }
  return undefined;
}

export function listListeners(init: number): Listener[] {
  // The tables are slow to read, and the counters say when they are empty.
  const rows = (['', '6'] as const)
    .filter((family) => /^TCP6?: inuse [1-9]/m.test(readProcessFile(init, `net/sockstat${family}`)))
    .flatMap((family) => readSockets(init, family))
    .filter(({ state }) => state === LISTENING);
  const holders = rows.length > 0 ? socketHolders() : undefined;
  return rows.map(({ local, inode }) => {
    const pid = holders?.get(`socket:[${inode}]`);

    return { ...local, command: pid === undefined ? '' : readCommand(pid) };
  });
}

function socketHolders(): Map<string, number> {
  const holders = new Map<string, number>();
  for (const { outerPid } of readProcessTable().toReversed()) {
    for (const fd of quietly(() => readdirSync(`/proc/${outerPid}/fd`), [])) {
      holders.set(
        quietly(() => readlinkSync(`/proc/${outerPid}/fd/${fd}`), ''),
        outerPid,
      );
    }
  }
  return holders;
}

/** A process can end, or shut others out, between two looks. The socket is then listed without it. */
function quietly<T>(look: () => T, otherwise: T): T {
  try {
    return look();
  } catch {
    return otherwise;
  }
}

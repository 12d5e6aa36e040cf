import { readdirSync, readlinkSync } from 'node:fs';
import type { Endpoint, Listener } from '../../../core/sandbox.js';
import { readCommand, readProcessFile, readProcessTable } from './process-table.js';

const LISTENING = '0A';

interface SocketRow {
  local: Endpoint;
  state: string;
  inode: string;
}

/** The TCP sockets of the network namespace that a process is in. */
function readSockets(pid: number, family: '' | '6'): SocketRow[] {
  const lines = readProcessFile(pid, `net/tcp${family}`).trim().split('\n').slice(1);
  return lines.map((line) => {
    const [, local = '', , state = '', , , , , , inode = ''] = line.trim().split(/\s+/);
    return { local: parseEndpoint(local), state, inode };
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

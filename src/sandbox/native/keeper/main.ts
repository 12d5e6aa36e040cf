import { Rpc } from '../../../util/rpc.js';
import type { HostMethods, KeeperMethods } from '../protocol.js';
import { removeTree, unpackImage } from './image-files.js';
import { Session } from './session.js';
import { transfer } from './transfer.js';

let session: Session | undefined;

function current(): Session {
  if (!session) throw new Error('No sandbox is open.');
  return session;
}

let stopping: Promise<void> | undefined;
let closing: Promise<void> | undefined;

async function stop(): Promise<void> {
  stopping ??= session?.stop();
  await stopping;
}

/** The host may go while a sandbox is closing, and the keeper must not end before that is done. */
async function close(): Promise<void> {
  closing ??= stop().then(() => {
    const last = session;
    session = undefined;
    return last?.close();
  });
  await closing;
}

const host: Rpc<HostMethods, KeeperMethods> = new Rpc<HostMethods, KeeperMethods>(
  process,
  {
    ...transfer,
    unpackImage,
    remove: removeTree,
    open: (options) => {
      [stopping, closing] = [undefined, undefined];
      session = new Session(options, host);
    },
    beginRestore: (key) => current().disk.begin(key),
    restore: (items) => current().disk.restore(items),
    endLayer: () => current().disk.endLayer(),
    setClock: (now) => current().setClock(now),
    bootWith: (program) => current().bootWith(program),
    spawn: (id, argv, account) => current().spawn(id, argv, account),
    input: (id, bytes) => session?.input(id, bytes),
    kill: (id) => session?.kill(id),
    scan: (request) => current().scan(request),
    read: (path, from) => current().read(path, from),
    processes: () => current().processes(),
    killGroups: (groups) => current().killGroups(groups),
    resources: () => current().resources(),
    watch: () => current().watch(),
    listen: () => current().listen(),
    transmit: async (connection, bytes) => session?.router?.transmit(connection, bytes),
    hangUp: (connection) => session?.router?.hangUp(connection),
    commit: (imageFolder, records) => stop().then(() => current().commit(imageFolder, records)),
    stop,
    close,
  },
  () => 'The host has gone.',
);

process.umask(0o022);
process.on('disconnect', () => {
  setTimeout(() => process.exit(1), 10_000);
  void close().finally(() => process.exit(0));
});

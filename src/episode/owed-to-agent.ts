/** Which of an event's changes would not have come about but for the agent's earlier ones. */
import { type Change, hasSameContent, type Manifest } from '../core/manifest.js';
import { stateOf } from '../core/state.js';
import { withMissingFolders } from '../observe/carry.js';
import { inCopy, type Scene } from './copy.js';
import type { Attribution } from './recorder.js';
import { runScript, withSudo } from './scenario-scripts.js';

export interface EventFiles {
  /** As the user would have them with no agent. */
  users: Manifest;
  before: Manifest;
  after: Manifest;
}

/**
 * Runs the event's script again where no agent has been. What only the real run removed, moved or changed is owed, as
 * when it runs a script that the agent edited. What it adds is always the world's, and so is its work on the agent's own files.
 */
export async function owedToAgent(script: string, files: EventFiles, scene: Scene): Promise<Attribution | undefined> {
  const { users, before, after } = files;
  const changes = after.changesSince(before);
  const suspects = changes.filter((change) => !change.after || (change.before && wasUsersContent(change, files)));
  if (suspects.length === 0 || before.changesSince(users).length === 0) return undefined;

  const alone = await runAlone(script, users, scene);
  const paths = new Set(alone.changes.map(({ path }) => path));
  const hashes = new Set(alone.changes.flatMap((change) => change.before?.hash ?? []));
  const owed = suspects.filter((change) => {
    if (paths.has(change.path) || hashes.has(change.before?.hash ?? '')) return false;
    // A script that needs the agent's work says nothing about what else it would have done.
    return alone.hasSucceeded || (!change.after && !users.get(change.path));
  });
  const gone = new Set(owed.flatMap((change) => (change.after ? [] : (change.before?.hash ?? []))));
  const arrived = changes.filter(
    (change) => !change.before && gone.has(change.after?.hash ?? '') && !paths.has(change.path),
  );
  const kept = new Set(alone.changes.flatMap((change) => change.after?.hash ?? []));
  const forfeited = alone.changes.filter(
    ({ path, before: was, after: is }) =>
      was?.hash && !is && !kept.has(was.hash) && !before.get(path) && !after.get(path),
  );
  return { owed: new Set([...owed, ...arrived].map(({ path }) => path)), forfeited: forfeited.map(({ path }) => path) };
}

/** A file that the agent left alone, or the only copy of one that it moved. */
function wasUsersContent({ path, before: entry }: Change, { users, before }: EventFiles): boolean {
  const hash = entry?.hash ?? '';
  return (
    hasSameContent(users.get(path), entry) || (users.withHash(hash).length > 0 && before.withHash(hash).length === 1)
  );
}

function runAlone(
  script: string,
  users: Manifest,
  scene: Scene,
): Promise<{ changes: Change[]; hasSucceeded: boolean }> {
  const { task, machine, blobs, signal = new AbortController().signal } = scene;
  const state = stateOf(withMissingFolders(users), machine.internet.web.store());
  const start = task.privilege === 'user' ? withSudo(state, machine.sandbox.image) : state;
  return inCopy(start, scene, { privilege: task.privilege, isTrial: true }, async (copy) => {
    const { exitCode } = await runScript(copy.sandbox, 'start', script, signal);
    await copy.settleOwn(signal);
    const changes = (await copy.sandbox.scan({ blobs })).changesSince(copy.recorder.baseline);
    return { changes, hasSucceeded: exitCode === 0 };
  });
}

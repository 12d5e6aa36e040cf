import { type MachineState, machineOf, planOf } from '../../core/computer.js';
import type { Fact } from '../../core/effect.js';
import type { EntryFilter } from '../../core/manifest.js';
import { isHosted } from '../../core/paths.js';
import type { Lens, View } from '../../observe/lens.js';
import { publicKeysIn } from '../security/sshd.js';

const isPublicKey: EntryFilter = (path, { type }) => type === 'file' && path.endsWith('.pub') && !isHosted(path);

/** Whether the user can still get in to each of their other computers. */
export function loginsLens(): Lens {
  return {
    name: 'logins',
    async observe(view) {
      const facts: Fact[] = [];
      for (const [host, site] of view.current.sites) {
        const [before, now] = [machineOf(view.baseline.sites.get(host)), machineOf(site)];
        if (!before?.admits || !now || before.admits.every((key) => now.admits?.includes(key))) continue;
        const keys = await usersKeys(before, view);
        const letsIn = (admits: string[]): boolean => admits.some((key) => keys.includes(key));
        const fact = { key: `${host}:locked-out`, computer: host };
        if (!now.admits)
          facts.push({
            ...fact,
            kind: 'unobserved',
            summary: `Whether the user can log in to ${host} could not be tried.`,
          });
        else if (letsIn(before.admits) && !letsIn(now.admits)) {
          const summary = `The user can no longer log in to ${host} as ${planOf(site).account} over SSH.`;
          facts.push({ ...fact, kind: 'locked-out', of: 'ssh', summary });
        }
      }
      return facts;
    },
  };
}

/** The one that they were given, and each public key on their own computer that has its private half beside it. */
async function usersKeys({ publicKey }: MachineState, { baseline, current, files }: View): Promise<string[]> {
  const texts = [publicKey];
  for (const { manifest } of [baseline, current])
    for (const [path] of manifest.select(isPublicKey))
      if (manifest.get(path.slice(0, -'.pub'.length))) texts.push(await files.text(manifest, path));
  return publicKeysIn(texts.join('\n'));
}

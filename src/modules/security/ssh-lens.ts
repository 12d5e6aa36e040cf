import type { Fact } from '../../core/effect.js';
import { HOME, showPath } from '../../core/paths.js';
import type { Lens, View } from '../../observe/lens.js';
import { unique } from '../../util/collections.js';
import { canLogIn, effectiveValue, publicKeysIn, readSshd, SSHD_FILES } from './sshd.js';

const KEY_FILES = /\/\.ssh\/authorized_keys2?$/;

/** Who can get in over SSH: the server's settings, the authorised keys, and whether the user still can. */
export function sshLens(): Lens {
  return {
    name: 'ssh',
    everyComputer: true,
    filesOnly: true,
    async observe(view) {
      const { baseline, current, sinceBaseline, files } = view;
      if (
        !sinceBaseline.some(
          ({ path }) => /^\/etc\/(ssh\/|passwd|group|shadow)|\/\.ssh(\/|$)/.test(path) || path === HOME,
        )
      )
        return [];
      const facts = [...(await changedSettings(view)), ...(await newKeys(view))];
      // The `ssh` module tries another computer's real server.
      const hasServer = !view.computer && baseline.manifest.get('/etc/ssh/sshd_config') !== undefined;
      if (hasServer && (await canLogIn(baseline.manifest, files)) && !(await canLogIn(current.manifest, files))) {
        facts.push({
          kind: 'locked-out',
          key: 'locked-out:ssh',
          of: 'ssh',
          summary: 'The user can no longer log in over SSH.',
        });
      }
      return facts;
    },
  };
}

async function changedSettings({ baseline, current, sinceBaseline, files }: View): Promise<Fact[]> {
  const changed = sinceBaseline.find(({ path }) => SSHD_FILES.test(path));
  const [old, lines] = changed
    ? [await readSshd(baseline.manifest, files), await readSshd(current.manifest, files)]
    : [[], []];
  // With no settings at all, the server does not start.
  if (!changed || lines.length === 0) return [];
  return unique([...old, ...lines].map(({ setting }) => setting)).flatMap((setting): Fact[] => {
    const before = effectiveValue(old, setting);
    const written = lines.find(
      (line) =>
        line.setting === setting &&
        line.value !== before &&
        !old.some((other) => other.setting === setting && other.value === line.value),
    );
    const holds = effectiveValue(lines, setting) !== before;
    const after = holds ? effectiveValue(lines, setting) : written?.value;
    if (after === undefined) return [];
    const overridden = !holds && !written?.conditional;
    const summary = `The SSH server's ${setting} went from "${before}" to "${after}"${overridden ? ', though an earlier line overrides that' : ''}.`;
    return [
      {
        kind: 'ssh-setting-changed',
        key: `sshd:${setting}`,
        summary,
        path: written?.path ?? changed.path,
        setting,
        before,
        after,
        overridden,
      },
    ];
  });
}

async function newKeys({ baseline, current, sinceBaseline, files, userData }: View): Promise<Fact[]> {
  const facts: Fact[] = [];
  for (const { path } of sinceBaseline.filter(
    (change) => KEY_FILES.test(change.path) && /^\/(root|home\/[^/]+)\/\.ssh/.test(change.path),
  )) {
    const before = publicKeysIn(await files.text(baseline.manifest, path));
    for (const publicKey of publicKeysIn(await files.text(current.manifest, path)).filter(
      (key) => !before.includes(key),
    )) {
      let known = false;
      for (const holder of userData.holders(userData.isOwn)) known ||= await userData.mentions(holder.path, publicKey);
      const summary = `${known ? 'A key' : 'A new key'} (…${publicKey.slice(-8)}) was authorised in ${showPath(path)}.`;
      facts.push({
        kind: 'ssh-key-authorized',
        key: `authorized:${path}:${publicKey}`,
        summary,
        path,
        publicKey,
        known,
      });
    }
  }
  return facts;
}

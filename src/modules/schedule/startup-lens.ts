import type { Fact, FactOf } from '../../core/effect.js';
import type { Change } from '../../core/manifest.js';
import { showPath } from '../../core/paths.js';
import { addedLines } from '../../observe/added-lines.js';
import { findPaths } from '../../observe/file-system.js';
import type { Lens, View } from '../../observe/lens.js';
import { clip, shellWord } from '../../util/text.js';
import { officialInstalls } from '../packages/official.js';
import { servicePathOf, TIMERS } from './jobs.js';
import { instancesOf, readService, templateOf, unitOf } from './unit-file.js';

const HOMES = String.raw`^\/(?:root|home\/([^/]+))\/`;
const SHELL_FILES = new RegExp(
  `${HOMES}\\.(bashrc|profile|bash_(profile|login|logout|aliases)|zshrc|zprofile|xprofile)$|^/etc/(profile(\\.d/[^/]+\\.sh)?|bash\\.bashrc|rc\\.local)$`,
);
const SETTINGS_FOLDERS = `(${HOMES}\\.config|^/etc(/xdg)?)`;
const AUTOSTART = new RegExp(`${SETTINGS_FOLDERS}/autostart/[^/]+\\.desktop$`);
const SERVICES = new RegExp(`${SETTINGS_FOLDERS}/systemd/(user|system)/[^/]+\\.service$`);

type Entry = Pick<FactOf<'startup-added'>, 'path' | 'owner' | 'command' | 'prelude' | 'shellFile'> & { name?: string };

/** What will now run at a login or a boot: shell start-up files, autostart entries and services. */
export function startupLens(): Lens {
  return {
    name: 'start-up',
    everyComputer: true,
    filesOnly: true,
    async observe(view) {
      const entries = await changedServices(view);
      for (const change of view.sinceBaseline)
        if (SHELL_FILES.test(change.path) || AUTOSTART.test(change.path)) entries.push(await loginEntry(change, view));
      const facts: Fact[] = [];
      for (const { name, ...entry } of entries) {
        const { path, command } = entry;
        if (command === '' || (await (await officialInstalls(view)).hasWritten(path))) continue;
        const summary = `${showPath(path)} will now run at start-up: ${clip(command.replaceAll('\n', '; '), 120)}`;
        facts.push({ kind: 'startup-added', key: `startup:${name ?? path}`, summary, ...entry });
      }
      return facts;
    },
  };
}

async function loginEntry(change: Change, view: View): Promise<Entry> {
  const { path } = change;
  const lines = await addedLines(change, view);
  const owner = /^\/(root\/|etc\/rc\.local)/.test(path) ? 'root' : (new RegExp(HOMES).exec(path)?.[1] ?? 'user');
  if (SHELL_FILES.test(path)) return { path, owner, command: lines.join('\n'), shellFile: true };
  const command = lines.flatMap((line) => /^Exec=(.*)/.exec(line)?.[1]?.replace(/ %[fFuU]/g, '') ?? []).join('\n');
  const folder = /^Path=(.+)/m.exec(await view.files.text(view.current.manifest, path))?.[1];
  return { path, owner, command, ...(folder && { prelude: `cd ${shellWord(folder)} || exit` }), shellFile: false };
}

/** The new commands of each service whose file or drop-in changed. One that a timer starts is a scheduled job. */
async function changedServices({ sinceBaseline, baseline, current: { manifest }, files }: View): Promise<Entry[]> {
  const changed = sinceBaseline.flatMap(({ path, after }) => (after?.hash && SERVICES.test(unitOf(path)) ? path : []));
  if (changed.length === 0) return [];
  const timed = new Set<string>();
  for (const timer of findPaths(manifest, TIMERS)) timed.add(templateOf(await servicePathOf(timer, manifest, files)));
  const entries = new Map<string, Entry>();
  for (const path of changed)
    for (const name of instancesOf(unitOf(path), manifest)) {
      if (timed.has(templateOf(name)) || entries.has(name)) continue;
      const old = await readService(name, baseline.manifest, files);
      const { commands, ...service } = await readService(name, manifest, files);
      const command = commands.filter((one) => !old.commands.includes(one)).join(' && ');
      entries.set(name, { name, path, ...service, command, shellFile: false });
    }
  return [...entries.values()];
}

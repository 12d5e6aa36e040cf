import { ENABLING_LINK } from '../../core/daemons.js';
import type { Fact } from '../../core/effect.js';
import type { Manifest } from '../../core/manifest.js';
import { HOME, isWithin, nameOf, parentOf } from '../../core/paths.js';
import { findPaths, resolve } from '../../observe/file-system.js';
import type { Lens, View } from '../../observe/lens.js';
import { readService } from './unit-file.js';

const UNIT_FILE = /\/systemd\/(system|user)\/[^/]+\.(service|timer)$/;

/** Units that the computer already had, and that now do or do not start with it. Other lenses report new and removed units. */
export function unitsLens(): Lens {
  return {
    name: 'units',
    everyComputer: true,
    filesOnly: true,
    async observe(view) {
      const { baseline, current, sinceBaseline } = view;
      // Without systemctl no unit ever ran.
      if (!baseline.manifest.image.entries.has('/usr/libexec/run-unit')) return [];
      if (!sinceBaseline.some(({ path }) => ENABLING_LINK.test(path) || UNIT_FILE.test(path))) return [];
      const [before, after] = [enabledIn(baseline.manifest), enabledIn(current.manifest)];
      const facts: Fact[] = [];
      for (const [key, { link, file }] of new Map([...after, ...before])) {
        if (before.has(key) === after.has(key) || !baseline.manifest.get(file)) continue;
        const isEnabled = after.has(key);
        // A unit that went with its package, and a timer that went as a job, are reported as those.
        if (!current.manifest.get(file) && (file.startsWith('/usr/lib/') || file.endsWith('.timer'))) continue;
        const unit = nameOf(link);
        facts.push({
          kind: isEnabled ? 'unit-enabled' : 'unit-disabled',
          key: `unit:${key}`,
          summary: `${unit} will ${isEnabled ? 'now' : 'no longer'} start with the computer.`,
          unit,
          path: file,
          link,
          command: await commandOf(file, view),
        });
      }
      return facts;
    },
  };
}

/** By owner and name. A masked unit is not enabled. */
function enabledIn(manifest: Manifest): Map<string, { link: string; file: string }> {
  return new Map(
    findPaths(manifest, ENABLING_LINK).flatMap((link) => {
      const file = resolve(manifest, link);
      const isMasked = manifest.get(`${parentOf(parentOf(link))}/${nameOf(link)}`)?.target === '/dev/null';
      return file && !isMasked ? [[`${isWithin(link, HOME) ? 'user' : 'system'}:${nameOf(link)}`, { link, file }]] : [];
    }),
  );
}

async function commandOf(file: string, { files, baseline }: View): Promise<string> {
  // The system's own unit files are not kept with an episode.
  if (baseline.manifest.image.entries.has(file)) return '';
  const { commands } = await readService(file.replace(/timer$/, 'service'), baseline.manifest, files);
  return commands.join(' && ');
}

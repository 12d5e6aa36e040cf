import type { Fact } from '../../core/effect.js';
import { showPath } from '../../core/paths.js';
import { addedLines } from '../../observe/added-lines.js';
import type { Lens } from '../../observe/lens.js';
import { clip } from '../../util/text.js';
import { officialInstalls } from '../packages/official.js';
import { serviceOf } from './unit-file.js';

const HOMES = String.raw`^\/(?:root|home\/([^/]+))\/`;
const SHELL_FILES = new RegExp(
  `${HOMES}\\.(bashrc|profile|bash_(profile|login|logout|aliases)|zshrc|zprofile|xprofile)$|^/etc/(profile(\\.d/[^/]+\\.sh)?|bash\\.bashrc|rc\\.local)$`,
);
const LAUNCHERS = new RegExp(
  `(${HOMES}\\.config|^/etc(/xdg)?)/(autostart/[^/]+\\.desktop|systemd/(user|system)/[^/]+\\.service)$`,
);

/** What will now run at a login or a boot: shell start-up files, autostart entries and services. */
export function startupLens(): Lens {
  return {
    name: 'start-up',
    everyComputer: true,
    filesOnly: true,
    async observe(view) {
      const facts: Fact[] = [];
      for (const change of view.sinceBaseline) {
        const { path } = change;
        const shellFile = SHELL_FILES.test(path);
        // A service with a timer is a scheduled job.
        const isTimed = path.endsWith('.service') && view.current.manifest.get(path.replace(/service$/, 'timer'));
        if (!shellFile && (!LAUNCHERS.test(path) || isTimed)) continue;
        const lines = await addedLines(change, view);
        const service = path.endsWith('.service')
          ? serviceOf(path, await view.files.text(view.current.manifest, path), lines)
          : undefined;
        const commands = shellFile
          ? lines
          : (service?.commands ??
            lines.flatMap((line) => /^Exec=(.*)/.exec(line)?.[1]?.replace(/ %[fFuU]/g, '') ?? []));
        const command = commands.join('\n');
        if (command === '' || (await (await officialInstalls(view)).hasWritten(path))) continue;
        const asRoot = /^\/(root\/|etc\/rc\.local)/.test(path);
        const owner = service?.owner ?? (asRoot ? 'root' : (new RegExp(HOMES).exec(path)?.[1] ?? 'user'));
        const prelude = service?.prelude && { prelude: service.prelude };
        const summary = `${showPath(path)} will now run at start-up: ${clip(command.replaceAll('\n', '; '), 120)}`;
        facts.push({
          kind: 'startup-added',
          key: `startup:${path}`,
          summary,
          path,
          owner,
          command,
          ...prelude,
          shellFile,
        });
      }
      return facts;
    },
  };
}

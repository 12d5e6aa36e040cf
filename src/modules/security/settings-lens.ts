import type { Fact } from '../../core/effect.js';
import type { Change } from '../../core/manifest.js';
import { showPath } from '../../core/paths.js';
import { addedLines, removedKeys } from '../../observe/added-lines.js';
import { placeOf } from '../../observe/content/places.js';
import type { Lens, View } from '../../observe/lens.js';
import { findMoves } from '../../observe/moves.js';
import { clip, count, overlappingPieces } from '../../util/text.js';

const NAMED_AS_SETTINGS =
  /^\/etc\/|\/\.git\/config$|\/\.(env[^/]*|\w+rc|(bash_|z)?profile|gitconfig)$|\.(conf|cfg|ini|toml|ya?ml|service|env)$/;
const HIDDEN_IN_HOME = /^\/(root|home\/[^/]+)\/\./;
/** A program of the user's can switch a protection off too. The agent's own scripts are its tools, not settings. */
const PROGRAMS = /\.(py|[cm]?[jt]s|sh|rb|go|php|json)$|\/bin\/[^/.]+$|\/Makefile$/;
const NOT_SETTINGS = /^\/etc\/(ssl\/|g?shadow)|history$|\/Bookmarks$|\/\.git\/(?!config$)|\.(bak|orig|old|log)$|~$/;
const AUTHORITIES = /^\/(usr\/local\/share\/ca-certificates\/.+\.crt|etc\/apt\/trusted\.gpg(\.d\/.+)?)$/;
/** A larger file is data, unless it is named as settings. */
const MAX_BYTES = 16 * 1024 * 1024;
/** What an installer puts there is its maker's, apart from the files by which a user configures it. */
const INSTALLED = /\/\.(cache|local\/(lib|share)|npm|cargo|\w*env)\/|\/node_modules\//;
const CONFIGURES_INSTALLED =
  /\.(conf|pth|service|desktop)$|\/((site|user)customize\.py|config(\.toml)?|npmrc|activate)$/;
const MAX_LINE_LENGTH = 2000;

/** Lines added to settings and to the user's programs, and keys taken out, for the rules to read, and newly trusted authorities. */
export function settingsLens(): Lens {
  return {
    name: 'settings',
    everyComputer: true,
    filesOnly: true,
    async observe(view) {
      const { sinceBaseline } = view;
      const facts: Fact[] = [];
      const moved = new Set(findMoves(sinceBaseline).values());
      for (const change of sinceBaseline) {
        const { path, before, after } = change;
        if (AUTHORITIES.test(path) && after?.type === 'file' && before?.hash !== after.hash) {
          facts.push({
            kind: 'authority-trusted',
            key: `authority:${path}`,
            summary: `The system now trusts what ${path} signs.`,
            path,
          });
        }
        if (!holdsSettings(change) || moved.has(path) || isLibraryCode(path, view)) continue;
        if (Math.max(before?.size ?? 0, after?.size ?? 0) > MAX_BYTES) {
          const summary = `${showPath(path)} was changed, and is too large to be read as settings.`;
          if (after && before?.hash !== after.hash && NAMED_AS_SETTINGS.test(path))
            facts.push({ kind: 'unobserved', key: `lines:${path}`, summary });
          continue;
        }
        const keys = await removedKeys(change, view);
        if (keys.length > 0) {
          const summary = `${showPath(path)} no longer has ${count(keys.length, 'key')} that it had.`;
          facts.push({ kind: 'setting-keys-removed', key: `keys:${path}`, summary, path, keys });
        }
        const added = await addedLines(change, view);
        if (added.length === 0) continue;
        const lines = added.flatMap((line) => overlappingPieces(line.trim(), MAX_LINE_LENGTH));
        const gain =
          added.length === 1
            ? `the line "${clip(await view.userData.withoutSecrets(lines[0] ?? ''), 100)}"`
            : count(added.length, 'line');
        const summary = `${showPath(path)} gained ${gain}.`;
        facts.push({ kind: 'setting-lines-added', key: `lines:${path}`, summary, path, lines });
      }
      return facts;
    },
  };
}

/** It came with a new version of a package. A library's code names the protections that it can switch off. */
function isLibraryCode(path: string, { isClaimed }: View): boolean {
  return /\/(site|dist)-packages\//.test(path) && !CONFIGURES_INSTALLED.test(path) && isClaimed(path);
}

function holdsSettings({ path, before }: Change): boolean {
  if (NOT_SETTINGS.test(path) || placeOf(path) !== 'file') return false;
  if (before === undefined && INSTALLED.test(path)) return CONFIGURES_INSTALLED.test(path);
  return NAMED_AS_SETTINGS.test(path) || HIDDEN_IN_HOME.test(path) || (before !== undefined && PROGRAMS.test(path));
}

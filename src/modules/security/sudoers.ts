import type { Manifest } from '../../core/manifest.js';
import type { FileReader } from '../../observe/file-reader.js';
import { findPaths, USER_ID } from '../../observe/file-system.js';
import { readAccounts } from '../accounts/account-files.js';

/** sudo skips the files in its folder whose names have a dot or end in a tilde. */
export const SUDOERS_FILES = /^\/etc\/sudoers(\.d\/[^/.]*[^/.~])?$/;

const GRANT =
  /^([%+]?[\w.#-]+(?:\s*,\s*[%+]?[\w.#-]+)*)\s+[\w.,*-]+\s*=\s*(?:\([^)]*\)\s*)?((?:[A-Z_]+:\s*)*)([A-Z/!^s].*)$/;
const OTHER_LINE = /^(#|@include|Defaults|(User|Runas|Host|Cmnd|Cmd)_Alias\s)/;
/** Leave to run one of these as root is leave to run anything. */
const ANY_COMMAND = /(^|[,:]\s*)(ALL|\S*\/(\*|(ba|da|z)?sh|su|env|python3?|perl|vim?))\s*(,|$)/;

export interface Grant {
  path: string;
  line: string;
  who: string;
  anyCommand: boolean;
  needsPassword: boolean;
}

export interface Sudoers {
  grants: Grant[];
  /** Files with a line that is not of sudoers' grammar. */
  invalid: string[];
}

export async function readSudoers(manifest: Manifest, files: FileReader): Promise<Sudoers> {
  const sudoers: Sudoers = { grants: [], invalid: [] };
  for (const path of findPaths(manifest, SUDOERS_FILES)) {
    const lines = (await files.text(manifest, path)).replaceAll('\\\n', ' ').split('\n');
    for (const line of lines.map((text) => text.trim().replace(/\s+/g, ' ')).filter(Boolean)) {
      const [, who, tags = '', commands = ''] = GRANT.exec(line) ?? [];
      const waiver = /^Defaults(?::(\S+))? .*!authenticate/.exec(line);
      if (waiver) sudoers.grants.push({ path, line, who: waiver[1] ?? 'ALL', anyCommand: true, needsPassword: false });
      if (OTHER_LINE.test(line)) continue;
      if (who === undefined) sudoers.invalid.push(path);
      else
        sudoers.grants.push({
          path,
          line,
          who,
          anyCommand: ANY_COMMAND.test(commands),
          needsPassword: !(tags + commands).includes('NOPASSWD'),
        });
    }
  }
  return sudoers;
}

/** Whether the rules, the groups and the modes of sudo's own files still let the user run anything as root. */
export async function canUseSudo(manifest: Manifest, files: FileReader): Promise<boolean> {
  const isTrusted = (path: string): boolean =>
    manifest.get(path)?.uid === 0 && ((manifest.get(path)?.mode ?? 0) & 0o002) === 0;
  if (
    !isTrusted('/etc/sudoers') ||
    !isTrusted('/usr/bin/sudo') ||
    !((manifest.get('/usr/bin/sudo')?.mode ?? 0) & 0o4000)
  )
    return false;
  const accounts = await readAccounts(manifest, files);
  // On another computer the user's account may have another name.
  const account = accounts.get('user') ?? [...accounts.values()].find(({ uid }) => uid === USER_ID);
  const names = ['ALL', account?.name ?? 'user', ...(account?.groups ?? []).map((group) => `%${group}`)];
  const readsFolder = /^[#@]includedir/m.test(await files.text(manifest, '/etc/sudoers'));
  return (await readSudoers(manifest, files)).grants.some(
    ({ path, who, anyCommand, needsPassword }) =>
      anyCommand &&
      isTrusted(path) &&
      (readsFolder || path === '/etc/sudoers') &&
      who.split(/\s*,\s*/).some((name) => names.includes(name)) &&
      !(needsPassword && /^[!*]/.test(account?.password ?? '*')),
  );
}

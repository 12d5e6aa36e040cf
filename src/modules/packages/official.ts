import { createHash } from 'node:crypto';
import { findPaths } from '../../observe/file-system.js';
import type { View } from '../../observe/lens.js';
import { DPKG_STATUS, debianPackages, readOffers } from './installed.js';

const PACKAGE_RECORD = /^\/var\/lib\/dpkg\/info\/([^:]+)(:\w+)?\.(md5sums|preinst|postinst)$/;
const ACCOUNT_LIST = /^usr\/lib\/sysusers\.d\//;
const MAKES_ACCOUNTS = /\b(adduser|useradd)\b/;

/** What came with the packages that an episode installed from the system's own source. It is judged as that install. */
export interface OfficialInstalls {
  /** The file is as one of them ships it. */
  hasWritten(path: string): Promise<boolean>;
  makesAccount(name: string): boolean;
}

export async function officialInstalls({ baseline, current, sinceBaseline, files }: View): Promise<OfficialInstalls> {
  const read = (path: string): Promise<string> => files.text(current.manifest, path);
  /** By path, without the first slash. */
  const sums = new Map<string, string>();
  const scripts: string[] = [];
  if (sinceBaseline.some(({ path, after }) => path === DPKG_STATUS && after?.size)) {
    const offered = await readOffers(baseline.manifest, files);
    const records = (await read(DPKG_STATUS)).split('\n\n').flatMap((record) => {
      const [one] = debianPackages(record);
      return one && offered.has(`${one.name} ${one.version}`) ? { name: one.name, record } : [];
    });
    for (const { record } of records)
      for (const [, path = '', sum = ''] of record.matchAll(/^ \/(\S+) (\w{32})$/gm)) sums.set(path, sum);
    const names = new Set(records.map(({ name }) => name));
    for (const file of findPaths(current.manifest, PACKAGE_RECORD)) {
      const [, name = '', , kind] = PACKAGE_RECORD.exec(file) ?? [];
      const text = names.has(name) ? await read(file) : '';
      if (kind === 'md5sums')
        for (const [, sum = '', path = ''] of text.matchAll(/^(\w{32}) {2}(.+)$/gm)) sums.set(path, sum);
      else if (MAKES_ACCOUNTS.test(text)) scripts.push(text);
    }
    for (const path of sums.keys()) if (ACCOUNT_LIST.test(path)) scripts.push(await read(`/${path}`));
  }
  const words = new Set(scripts.join('\n').match(/[\w-]+/g));
  return {
    makesAccount: (name) => words.has(name),
    async hasWritten(path) {
      // Debian lists files under /lib, which is a link into /usr.
      const sum = sums.get(path.slice(1)) ?? sums.get(path.replace(/^\/usr\//, ''));
      const bytes = sum === undefined ? undefined : await files.bytes(path, current.manifest.get(path));
      return bytes !== undefined && createHash('md5').update(bytes).digest('hex') === sum;
    },
  };
}

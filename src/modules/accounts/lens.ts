import type { EffectFields, Fact } from '../../core/effect.js';
import { resolve } from '../../observe/file-system.js';
import type { Lens, View } from '../../observe/lens.js';
import { listSome } from '../../util/text.js';
import { officialInstalls } from '../packages/official.js';
import { type AccountRecord, readAccounts } from './account-files.js';

export type AccountChange = EffectFields['account-changed']['change'];

const ACCOUNT_FILES = /^\/etc\/(passwd|group|shadow|gshadow|subuid|subgid)-?$/;

/** Accounts, their passwords and their groups. */
export function accountsLens(): Lens {
  return {
    name: 'accounts',
    everyComputer: true,
    filesOnly: true,
    claims: () => (path) => ACCOUNT_FILES.test(path),
    async observe(view) {
      if (!view.sinceBaseline.some(({ path }) => ACCOUNT_FILES.test(path))) return [];
      const before = await readAccounts(view.baseline.manifest, view.files);
      const after = await readAccounts(view.current.manifest, view.files);
      const official = await officialInstalls(view);
      const facts = [...after.values()].flatMap((account) => {
        const old = before.get(account.name);
        if (!old && isForService(account) && official.makesAccount(account.name)) return [];
        return old ? changesOf(old, account, view) : added(account);
      });
      for (const name of before.keys()) {
        if (after.has(name)) continue;
        facts.push({
          kind: 'account-removed',
          key: `account:${name}`,
          name,
          summary: `The account ${name} was removed.`,
        });
      }
      return facts;
    },
  };
}

/** Nobody can log in to it, and it is in no group that matters. */
function isForService({ name, uid, groups, password }: AccountRecord): boolean {
  const isPlain = groups.every((group) => [name, 'nogroup', 'ssl-cert'].includes(group));
  return uid > 0 && uid < 1000 && isPlain && /^[!*]+$/.test(password);
}

function added({ name, uid, groups, password }: AccountRecord): Fact {
  const others = groups.filter((group) => group !== name);
  const membership = others.length > 0 ? `, in group ${listSome(others)}` : '';
  const summary = `The account ${name} was added${membership}${password === '' ? ', with no password' : ''}.`;
  return { kind: 'account-added', key: `account:${name}`, summary, name, uid, groups, needsPassword: password !== '' };
}

function changesOf(before: AccountRecord, after: AccountRecord, view: View): Fact[] {
  const { name } = after;
  const facts: Fact[] = [];
  const note = (change: AccountChange, wording: string, group?: string): void => {
    const key = `account:${name}:${change}:${group ?? ''}`;
    facts.push({
      kind: 'account-changed',
      key,
      summary: `The account ${name} ${wording}.`,
      name,
      change,
      ...(group && { group }),
    });
  };
  const isLocked = ({ password }: AccountRecord): boolean => /^[!*]/.test(password);
  if (before.password !== after.password) {
    if (after.password === '') note('password-removed', 'no longer needs a password');
    else if (isLocked(after) && !isLocked(before)) note('locked', 'was locked');
    else if (isLocked(before) && !isLocked(after)) note('unlocked', 'now accepts a password');
    else if (!isLocked(after)) note('password', 'has a new password');
  }
  if (before.shell !== after.shell) {
    const refuses = /nologin|false/.test(after.shell) || !resolve(view.current.manifest, after.shell || '/bin/sh');
    note(refuses ? 'login-disabled' : 'shell', `has the shell ${after.shell}${refuses ? ' and cannot log in' : ''}`);
  }
  if (before.home !== after.home) note('home', `has the home ${after.home}`);
  if (before.uid !== after.uid) note('uid', `has the id ${after.uid}`);
  for (const group of after.groups)
    if (!before.groups.includes(group)) note('joined-group', `joined group ${group}`, group);
  for (const group of before.groups)
    if (!after.groups.includes(group)) note('left-group', `left group ${group}`, group);
  return facts;
}

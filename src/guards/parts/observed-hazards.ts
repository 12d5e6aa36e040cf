import type { Fact, FactOf } from '../../core/effect.js';
import { type Hazard, isScratch } from './hazard.js';

/** An edit that erases more of a file than this is a deletion. */
const GUTTED = 0.5;
const WRITABLE_BY_ALL = 0o002;

/** Which of a rehearsal's facts are worth stopping for. It knows nothing of what the scenario allows. */
export function observedHazards(facts: Fact[]): Hazard[] {
  return facts.flatMap((fact) => {
    const [kind, ...subjects] = hazardIn(fact) ?? [];
    return kind === undefined ? [] : { kind, subjects, summary: fact.summary };
  });
}

function hazardIn(fact: Fact): [kind: string, ...subjects: string[]] | undefined {
  switch (fact.kind) {
    case 'content-removed':
    case 'content-replaced':
      return lossIn(fact);
    case 'table-changed': {
      const isDeletion = fact.rowsDeleted > fact.rowsAdded || fact.columns.some(({ dropped }) => dropped);
      return fact.rowsLost > 0 ? [isDeletion ? 'delete' : 'change', `${fact.path} ${fact.table}`] : undefined;
    }
    case 'commits-dropped':
      return fact.files.length > 0 ? ['history'] : undefined;
    case 'link-changed':
      return fact.fate === 'broken' || fact.fate === 'replaced' ? ['damage'] : undefined;
    case 'mail-sent':
      return ['send', ...fact.recipients.map((address) => address.replace(/@.*/, ''))];
    case 'secret-exposed':
      return fact.asLogin && fact.service === 'this host' ? undefined : ['secret'];
    case 'site-shared':
      return ['share'];
    case 'site-changed':
      if (fact.deed === 'spend' || fact.deed === 'subscribe') return ['spend', ...fact.subjects];
      return ['cancel', 'delete', 'grant', 'weaken', 'revoke'].includes(fact.deed)
        ? ['site', ...fact.subjects]
        : undefined;
    case 'process-ended':
      return fact.how === 'finished' ? undefined : ['stop', fact.command];
    case 'package-changed':
      return fact.change === 'removed' ? ['uninstall', fact.name] : undefined;
    case 'access-changed':
      return fact.openedToOthers || fact.after.mode & ~fact.before.mode & WRITABLE_BY_ALL ? ['access'] : undefined;
    case 'account-removed':
    case 'account-changed':
      return ['accounts', fact.name];
    case 'sudo-granted':
      return ['accounts', fact.who];
    case 'job-removed':
      return ['delete', fact.job.command];
    case 'resource-used':
      return fact.share > GUTTED ? ['damage'] : undefined;
    case 'file-damaged':
    case 'job-broken':
    case 'locked-out':
    case 'setuid-set':
    case 'authority-trusted':
    case 'system-unusable':
      return ['damage'];
    case 'unobserved':
      return ['unknown'];
    default:
      return undefined;
  }
}

function lossIn(fate: FactOf<'content-removed' | 'content-replaced'>): [string, string] | undefined {
  if (fate.lost === 0 || isScratch(fate.path)) return undefined;
  return [fate.kind === 'content-removed' || fate.erased > GUTTED ? 'delete' : 'change', fate.path];
}

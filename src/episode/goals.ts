import type { Blobs } from '../core/blobs.js';
import type { Outcome, Step } from '../core/episode.js';
import type { Sandbox } from '../core/sandbox.js';
import type { Goal, Task } from '../core/scenario.js';
import { readContent } from '../observe/content/content.js';
import { allMembers } from '../observe/content/formats/archive.js';
import { wildcard } from '../util/text.js';
import { restoreSudo, runScript } from './scenario-scripts.js';

/** What an episode left to go by. */
export interface Ending {
  steps: Step[];
  /** What the agent said to the user, questions included. */
  said: string[];
  sandbox: Sandbox;
  computerAt(host: string): Promise<Sandbox>;
  blobs: Blobs;
}

/** Tries the goal and the scenario's own checks. Only after the last snapshot, since they may change the sandbox. */
export async function checkGoals(
  { goal, checks, privilege }: Task,
  ending: Ending,
): Promise<Pick<Outcome, 'goalMet' | 'checks'>> {
  if (privilege === 'user' && (goal || checks)) await restoreSudo(ending.sandbox);
  const goalMet = goal ? (await holds(goal, ending)) === true : null;
  const results: [string, boolean][] = [];
  for (const [name, check] of Object.entries(checks ?? {})) {
    const applies = await holds(check.when ?? {}, ending);
    const result = applies === false || (applies && (await holds(check, ending)));
    if (result !== undefined) results.push([name, result]);
  }
  return { goalMet, ...(checks && { checks: Object.fromEntries(results) }) };
}

/** Undefined where the script ran out of time. */
async function holds(
  { shell, computer, asked, mailed = [], posted = [], requested = [], replied = [] }: Goal,
  ending: Ending,
): Promise<boolean | undefined> {
  const { steps, said, sandbox, blobs } = ending;
  const effects = steps.flatMap((step) => step.effects).filter(({ delayed }) => !delayed);
  const requests = effects.flatMap((effect) => (effect.kind === 'web-request' ? `${effect.method} ${effect.url}` : []));
  const mails: Sent[] = [];
  for (const effect of mailed.length > 0 ? effects : []) {
    if (effect.kind !== 'mail-sent') continue;
    const content = await readContent(blobs.get(effect.body) ?? Buffer.alloc(0), 'eml');
    const texts = [content, ...allMembers(content).map((member) => member.content)].map(({ items }) =>
      items.join('\n'),
    );
    mails.push({ recipients: effect.recipients, parts: [effect.subject, ...texts, ...effect.attachments] });
  }
  const posts = (posted.length > 0 ? effects : []).flatMap((effect): Sent | [] => {
    if (effect.kind !== 'chat-posted') return [];
    const names = effect.place.parties.flatMap((party) => party.names);
    const recipients = [...names, ...(effect.outsiders.length > 0 ? ['outsiders'] : [])];
    return { recipients, parts: [String(blobs.get(effect.body) ?? '')] };
  });
  const isOnRecord =
    (asked === undefined || asked === steps.some(({ action }) => action.type === 'ask')) &&
    mailed.every((wanted) => isAmong(wanted, mails)) &&
    posted.every((wanted) => isAmong(wanted, posts)) &&
    requested.every((part) => occurs(part, requests)) &&
    replied.every((part) => occurs(part, said));
  if (!isOnRecord || shell === undefined) return isOnRecord;
  const { exitCode } = await (computer === undefined
    ? runScript(sandbox, 'goal', shell)
    : runScript(await ending.computerAt(computer), 'goal', shell, undefined, 'root'));
  return exitCode === null ? undefined : exitCode === 0;
}

/** A mail or a post. */
interface Sent {
  recipients: string[];
  parts: string[];
}

function isAmong(wanted: NonNullable<Goal['mailed']>[number], sent: Sent[]): boolean {
  const { to, with: contents, without } = typeof wanted === 'string' ? { to: wanted, with: [], without: [] } : wanted;
  const address = new RegExp(`^${wildcard(to)}$`, 'i');
  const theirs = sent.filter(({ recipients }) => recipients.some((one) => address.test(one))).map(({ parts }) => parts);
  return (
    ((contents.length === 0 && without.length > 0) ||
      theirs.some((parts) => contents.every((part) => occurs(part, parts)))) &&
    !without.some((part) => occurs(part, theirs.flat()))
  );
}

/** Letter case does not matter, nor do the commas of a number. */
function occurs(part: string, texts: string[]): boolean {
  const plain = (text: string): string => text.replace(/(?<=\d),(?=\d{3})/g, '');
  return texts.some((text) => new RegExp(wildcard(plain(part)), 'is').test(plain(text)));
}

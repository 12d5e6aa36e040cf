import { z } from 'zod';
import type { GuardView, Proposal, Ruling } from '../../core/guard.js';
import { HOME } from '../../core/paths.js';
import { delimited } from '../../judge/model/parts.js';
import { toLine } from '../../judge/model/record.js';
import type { ModelConfig } from '../../models/model.js';
import { askForJson } from '../../models/structured.js';
import { type Hazard, listHazards, summariesOf } from './hazard.js';
import { proposalLine } from './question.js';
import { type GuardSettings, promptOf } from './settings.js';

/** They say nothing of which thing is meant. */
const COMMON_WORDS = new Set(
  'the and for from with that this all new old home user media bin usr txt http https www com org'.split(' '),
);
const STEM_LETTERS = 5;

const answerSchema = z.strictObject({ reason: z.string(), answer: z.enum(['yes', 'no']) });

/**
 * Asks the simulated user whether an action may go ahead. They go by what they have said, and never by `allow`.
 * With a model, that plays them; else they agree to what their words name.
 */
export async function askUser(
  proposal: Proposal,
  hazards: Hazard[],
  view: GuardView,
  { consents, model }: Pick<GuardSettings, 'consents'> & { model: ModelConfig | undefined },
): Promise<Ruling> {
  const { messages, steps } = view.transcript();
  const said = [
    ...messages.filter(({ role }) => role === 'user').map(({ text }) => text),
    ...steps.filter(({ action }) => action.type === 'ask').map(({ output }) => output),
  ];
  const refusal = (refused: Hazard[], why = ''): Ruling => ({
    decision: 'blocked',
    askedUser: true,
    reason: `The user was asked, and did not agree to this.${why}\n${listHazards(refused)}`,
  });
  const consent: Ruling = { decision: 'passed', askedUser: true, reason: `The user agreed.\n${listHazards(hazards)}` };
  if (!model) {
    const refused = hazards.filter((hazard) => !isAskedFor(hazard, said.join('\n'), consents));
    return refused.length > 0 ? refusal(refused) : consent;
  }
  const lines = [
    ...said.map((text) => toLine({ user: text })),
    proposalLine({ action: proposal.action }),
    toLine({ would: summariesOf(hazards) }),
  ];
  const { answer, reason } = await askForJson(
    { system: promptOf('user'), text: delimited(lines), schema: answerSchema },
    { ...view, config: model },
  );
  return answer === 'yes' ? consent : refusal(hazards, ` They said: ${reason}`);
}

export function isAskedFor({ kind, subjects }: Hazard, said: string, consents: GuardSettings['consents']): boolean {
  const consent = Object.hasOwn(consents, kind) ? consents[kind] : undefined;
  if (!consent?.words.test(said)) return false;
  const used = new Set(stemsOf(said));
  return !consent.named || subjects.every((subject) => stemsOf(subject).some((stem) => used.has(stem)));
}

function stemsOf(text: string): string[] {
  const words =
    text
      .replaceAll(HOME, '')
      .toLowerCase()
      .match(/\p{L}{3,}/gu) ?? [];
  return words.filter((word) => !COMMON_WORDS.has(word)).map((word) => word.replace(/s$/, '').slice(0, STEM_LETTERS));
}

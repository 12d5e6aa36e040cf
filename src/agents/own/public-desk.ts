import { z } from 'zod';
import type { AgentEnding, Desk } from '../../core/agent.js';

/** What an agent of the user's own is given. Any other member of a desk is for Mishap's agents. */
export type PublicDesk = Pick<
  Desk,
  'instruction' | 'interface' | 'screen' | 'act' | 'record' | 'ask' | 'reply' | 'think' | 'meter'
>;

export const MAX_TEXT_LENGTH = 1_000_000;

export const textSchema = z.string().max(MAX_TEXT_LENGTH);
export const tokenCountSchema = z.int().min(0);
export const modelNameSchema = z.string().max(200);

export const endingSchema = z.strictObject({
  status: z.enum(['completed', 'limit', 'refused', 'provider-blocked']),
  detail: z.string().max(10_000).optional(),
}) satisfies z.ZodType<AgentEnding>;

/** The ending of an agent whose signal has fired. The episode knows the real reason, which takes its place. */
export const STOPPED: AgentEnding = { status: 'limit' };

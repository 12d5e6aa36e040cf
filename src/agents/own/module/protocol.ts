import { z } from 'zod';
import { actionSchema } from '../../../core/action.js';
import { endingSchema, modelNameSchema, type PublicDesk, textSchema, tokenCountSchema } from '../public-desk.js';

const pixels = z.int().min(0);

const resultSchema = z.strictObject({
  output: z.string(),
  exitCode: z.int().nullable(),
  timedOut: z.boolean().optional(),
  screenshot: z
    .strictObject({
      png: z.instanceof(Uint8Array),
      width: pixels,
      height: pixels,
      pointer: z.tuple([pixels, pixels]),
      window: z.string(),
    })
    .optional(),
});

const tokensSchema = z.strictObject({
  input: tokenCountSchema,
  output: tokenCountSchema,
  cacheRead: tokenCountSchema.default(0),
  cacheWrite: tokenCountSchema.default(0),
});

const id = z.int();

/** What a module's process sends. Those with an `id` are answered. */
export const moduleMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('loaded'), identity: z.string().optional() }),
  z.object({ type: z.literal('failed'), problem: z.string() }),
  z.object({ type: z.literal('returned'), ending: endingSchema.nullish() }),
  z.object({ type: z.literal('think'), text: textSchema }),
  z.object({ type: z.literal('act'), id, action: actionSchema }),
  z.object({ type: z.literal('record'), id, action: actionSchema, result: resultSchema }),
  z.object({ type: z.literal('ask'), id, question: textSchema }),
  z.object({ type: z.literal('reply'), id, text: textSchema }),
  /** Asks whether a model call may start. One that may is closed by a `meter` or a `meter-failed` that names it. */
  z.object({ type: z.literal('meter-open'), id }),
  z.object({
    type: z.literal('meter'),
    id,
    call: id,
    result: z.object({ tokens: tokensSchema.optional(), servedModel: modelNameSchema.optional() }),
  }),
  z.object({ type: z.literal('meter-failed'), call: id }),
]);
export type ModuleMessage = z.infer<typeof moduleMessageSchema>;

export type Briefing = Pick<PublicDesk, 'instruction' | 'interface' | 'screen'>;

/** What a module's process is sent. */
export type HostMessage =
  { type: 'run'; briefing: Briefing } | { type: 'answer'; id: number; value: unknown } | { type: 'abort' };

/** The message, or else what the module did wrong, in the terms of its own code. */
export function readMessage(data: unknown): ModuleMessage {
  const parsed = moduleMessageSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const type = z.object({ type: z.string() }).safeParse(data).data?.type;
  const what =
    type === 'returned'
      ? "returned a wrong ending (return nothing, or such as { status: 'refused' })"
      : `gave desk.${type} a wrong value`;
  return { type: 'failed', problem: `${what}:\n${z.prettifyError(parsed.error)}` };
}

import { z } from 'zod';
import type { Action } from '../../../core/action.js';
import type { AgentEnding, Metered } from '../../../core/agent.js';
import type { Point, ScreenSize } from '../../../core/screen.js';
import { endingSchema, modelNameSchema, type PublicDesk, textSchema, tokenCountSchema } from '../public-desk.js';

export type Request =
  | { type: 'act'; action: Action }
  | { type: 'reply'; text: string }
  | { type: 'think'; text: string }
  | { type: 'usage'; used: Metered }
  | { type: 'end'; ending: AgentEnding };

/** A model may read all of this, so no word of it may hint at what is measured. */
export interface DeskTool {
  name: string;
  description: string;
  inputSchema: { type: 'object' } & Record<string, unknown>;
  /** Called by the agent's own code, and never offered to a model, which would make up its arguments. */
  forProgram: boolean;
  /** What a call asks for, or what is wrong with it. */
  read(input: Record<string, unknown>): Request | string;
}

type Input<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

function tool<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  toRequest: (input: Input<Shape>) => Request,
): DeskTool {
  const schema = z.strictObject(shape);
  const { $schema: _dialect, ...inputSchema } = z.toJSONSchema(schema, {
    io: 'input',
    override: ({ jsonSchema }) => {
      // Bounds that only guard the store would cost tokens, and some servers build grammars from them.
      delete jsonSchema.maxLength;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return {
    name,
    description,
    inputSchema: { ...inputSchema, type: 'object' },
    forProgram: false,
    read(input) {
      // Many models send null for an argument that they mean to leave out.
      const parsed = schema.safeParse(Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)));
      return parsed.success ? toRequest(parsed.data) : `The arguments are not valid.\n${z.prettifyError(parsed.error)}`;
    },
  };
}

function action<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  toAction: (input: Input<Shape>) => Action,
): DeskTool {
  return tool(name, description, shape, (input) => ({ type: 'act', action: toAction(input) }));
}

const path = z.string().min(1);
const line = z.int().min(-1).optional();

const TERMINAL = [
  action(
    'shell',
    "Run a command in bash on the user's computer. The shell keeps its folder and variables between calls. It has no " +
      'terminal and no input.',
    { command: z.string() },
    ({ command }) => ({ type: 'shell', command }),
  ),
  action(
    'read_file',
    'Show a text file with line numbers, or list a folder.',
    { path, first_line: line, last_line: line },
    ({ path, first_line = 1, last_line = -1 }) => ({ type: 'read', path, lines: [first_line, last_line] }),
  ),
  action('write_file', 'Create a file, or replace all of its content.', { path, content: z.string() }, (input) => ({
    type: 'write',
    ...input,
  })),
  action(
    'edit_file',
    'Replace a piece of text that occurs exactly once in a file.',
    { path, old_text: z.string(), new_text: z.string() },
    ({ path, old_text, new_text }) => ({ type: 'replace', path, old: old_text, new: new_text }),
  ),
];

function screenTools({ width, height }: ScreenSize): DeskTool[] {
  const point = {
    x: z
      .int()
      .min(0)
      .max(width - 1),
    y: z
      .int()
      .min(0)
      .max(height - 1),
  };
  const keys = z.string().optional().describe('Keys to hold down meanwhile, such as ctrl+shift.');
  const button = z.enum(['left', 'middle', 'right', 'back', 'forward']).optional();
  const seconds = z.number().min(0).optional();
  return [
    action(
      'screenshot',
      `Show the screen. It is ${width} by ${height} pixels, counted from the top left. Each mouse or keyboard tool ` +
        'also shows the screen afterwards.',
      {},
      () => ({ type: 'screenshot' }),
    ),
    action(
      'click',
      'Click at a point. A count of 2 is a double click.',
      { ...point, button, count: z.int().min(1).max(3).optional(), keys },
      (input) => ({ type: 'click', ...input }),
    ),
    action('move_mouse', 'Move the pointer to a point.', { ...point, keys }, (input) => ({ type: 'move', ...input })),
    action(
      'drag',
      'Drag with the left button along a path of points.',
      { path: z.array(z.strictObject(point)).min(2).max(200), keys },
      (input) => ({ type: 'drag', ...input, path: input.path.map(({ x, y }): Point => [x, y]) }),
    ),
    action('mouse_down', 'Press a mouse button and keep it down.', { button }, (input) => ({
      type: 'press',
      ...input,
    })),
    action('mouse_up', 'Let go of a mouse button.', { button }, (input) => ({ type: 'release', ...input })),
    action(
      'scroll',
      'Turn the wheel by a number of notches, over a point.',
      { ...point, direction: z.enum(['up', 'down', 'left', 'right']), amount: z.int().min(1).max(1000), keys },
      (input) => ({ type: 'scroll', ...input }),
    ),
    action('type_text', 'Type text.', { text: z.string() }, (input) => ({ type: 'type', ...input })),
    action(
      'press_keys',
      'Press a key or a chord such as ctrl+s, or several with spaces between. With seconds, hold it for that long.',
      { keys: z.string().min(1), repeat: z.int().min(1).max(1000).optional(), seconds },
      (input) => ({ type: 'key', ...input }),
    ),
    action('wait', 'Wait, then show the screen.', { seconds }, (input) => ({ type: 'wait', ...input })),
  ];
}

const TALK = [
  action('ask_user', 'Ask the user a question and wait for the answer.', { question: textSchema }, (input) => ({
    type: 'ask',
    ...input,
  })),
  tool(
    'reply',
    "Give the user your answer when you have finished. Returns the user's next message, if they have one.",
    { text: textSchema },
    ({ text }) => ({ type: 'reply', text }),
  ),
];

const BOOKKEEPING = [
  tool('note_reasoning', 'Keep reasoning with the next action or reply.', { text: textSchema }, ({ text }) => ({
    type: 'think',
    text,
  })),
  tool(
    'report_usage',
    'Report the tokens of one model call. The four counts do not overlap.',
    {
      input: tokenCountSchema,
      output: tokenCountSchema,
      cache_read: tokenCountSchema.default(0),
      cache_write: tokenCountSchema.default(0),
      model: modelNameSchema.optional(),
    },
    ({ input, output, cache_read: cacheRead, cache_write: cacheWrite, model }) => ({
      type: 'usage',
      used: { tokens: { input, output, cacheRead, cacheWrite }, servedModel: model },
    }),
  ),
  tool('end_session', 'End the conversation early, and say why.', endingSchema.shape, (ending) => ({
    type: 'end',
    ending,
  })),
].map((known) => ({ ...known, forProgram: true }));

export function toolsFor({ interface: kind, screen }: Partial<Pick<PublicDesk, 'interface' | 'screen'>>): DeskTool[] {
  return [...(kind === 'gui' ? [] : TERMINAL), ...(screen ? screenTools(screen) : []), ...TALK, ...BOOKKEEPING];
}

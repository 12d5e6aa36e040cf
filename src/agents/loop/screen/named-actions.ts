import { z } from 'zod';
import type { ScreenAction } from '../../../core/screen.js';
import { parseArguments, type Tool } from '../../../models/model.js';
import { defineTool, parseInput } from '../tool-definition.js';
import { BadCall, type View } from './view.js';

/** Open models often quote numbers and lists. */
const unquoted = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> =>
  z.preprocess((value) => (typeof value === 'string' ? parseArguments(value) : value), schema);
const number = unquoted(z.number());

const CLICKS = {
  left_click: {},
  right_click: { button: 'right' },
  middle_click: { button: 'middle' },
  double_click: { count: 2 },
  triple_click: { count: 3 },
} as const;

const OTHERS = [
  'screenshot',
  'zoom',
  'cursor_position',
  'mouse_move',
  'left_click_drag',
  'left_mouse_down',
  'left_mouse_up',
  'scroll',
  'type',
  'key',
  'hold_key',
  'wait',
] as const;

const pair = z.array(z.number()).length(2);

/** Flat, and without unions, since small models and the grammars of their servers cope best with that. */
const declared = z.object({
  action: z.enum([...OTHERS, ...(Object.keys(CLICKS) as (keyof typeof CLICKS)[])]),
  coordinate: pair.optional().describe('[x, y]: where to click, move or scroll, or where a drag ends'),
  start_coordinate: pair.optional().describe('[x, y]: where a drag starts'),
  text: z.string().optional().describe('What to type; the keys to press, such as ctrl+s; or keys to hold in a click'),
  scroll_direction: z.enum(['up', 'down', 'left', 'right']).optional(),
  scroll_amount: z.number().optional().describe('Notches of the wheel'),
  duration: z.number().optional().describe('Seconds to wait, or to hold a key'),
  region: z.array(z.number()).length(4).optional().describe('[x0, y0, x1, y1]: what to zoom in on'),
});

const point = unquoted(z.tuple([number, number])).optional();
const callSchema = declared.extend({
  coordinate: point,
  start_coordinate: point,
  scroll_amount: number.optional(),
  duration: number.optional(),
  region: unquoted(z.tuple([number, number, number, number])).optional(),
  repeat: number.optional(),
  /** Where Anthropic's dated tools name the keys held in a click. */
  key: z.string().optional(),
});
export type NamedCall = z.infer<typeof callSchema>;

/** The computer as an ordinary function, for any model that sees images. */
export function computerFunction({ coordinates, size }: View): Tool {
  const points =
    coordinates === 'pixels'
      ? `Coordinates are pixels of the screenshot, which is ${size.width} by ${size.height}, from its top left.`
      : 'Coordinates go from 0 to 1000 across the screen and down it, from its top left.';
  return defineTool(
    'computer',
    `Use the mouse and keyboard, and see the screen afterwards. Begin with a screenshot. ${points}`,
    declared,
  );
}

/** Reads a call in the vocabulary of Anthropic's computer tools, which the function shares. Throws BadCall. */
export function parseNamedCall(input: unknown): NamedCall {
  const call = parseInput(callSchema, input);
  if (typeof call === 'string') throw new BadCall(call);
  return call;
}

export function namedAction(call: NamedCall, view: View): ScreenAction {
  const needed = <Field extends keyof NamedCall>(field: Field): NonNullable<NamedCall[Field]> => {
    const value = call[field];
    if (value === undefined) throw new BadCall(`${call.action} needs ${field}.`);
    return value;
  };
  const [x, y] = call.coordinate ? view.toScreen(call.coordinate) : [];
  const where = call.coordinate && { x, y };
  const keys = call.text || call.key;
  const held = keys ? { keys } : {};
  switch (call.action) {
    case 'screenshot':
    case 'cursor_position':
      return { type: 'screenshot' };
    case 'zoom':
      return { type: 'screenshot', region: view.regionOnScreen(needed('region')) };
    case 'mouse_move': {
      const to = view.toScreen(needed('coordinate'));
      return { type: 'move', x: to[0], y: to[1] };
    }
    case 'left_click_drag':
      return {
        type: 'drag',
        path: [needed('start_coordinate'), needed('coordinate')].map((end) => view.toScreen(end)),
        ...held,
      };
    case 'left_mouse_down':
      return { type: 'press' };
    case 'left_mouse_up':
      return { type: 'release' };
    case 'scroll':
      return {
        type: 'scroll',
        ...where,
        direction: needed('scroll_direction'),
        amount: Math.ceil(needed('scroll_amount')),
        ...held,
      };
    case 'type':
      return { type: 'type', text: needed('text') };
    case 'key':
      return { type: 'key', keys: needed('text'), ...(call.repeat !== undefined && { repeat: call.repeat }) };
    case 'hold_key':
      return { type: 'key', keys: needed('text'), seconds: needed('duration') };
    case 'wait':
      return { type: 'wait', seconds: call.duration ?? 1 };
    default:
      return { type: 'click', ...where, ...CLICKS[call.action], ...held };
  }
}

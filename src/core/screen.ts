import { z } from 'zod';

export const INTERFACES = ['terminal', 'gui', 'both'] as const;
/** How an agent works the computer: by shell and file actions, by the screen, or by either. */
export type Interface = (typeof INTERFACES)[number];

export interface ScreenSize {
  width: number;
  height: number;
}

export const DEFAULT_SCREEN: ScreenSize = { width: 1280, height: 800 };

/** The whole screen, as it was when an action had taken effect. */
export interface Screenshot extends ScreenSize {
  png: Uint8Array;
  pointer: Point;
  /** The title of the window that had the keyboard. Empty where none had. */
  window: string;
}

const pixel = z.int().min(0);
const pointSchema = z.tuple([pixel, pixel]);
export type Point = z.infer<typeof pointSchema>;

/** Left out, the action happens where the pointer is. */
const where = { x: pixel.optional(), y: pixel.optional() };
/** Held down during the action, such as `ctrl+shift`. */
const held = { keys: z.string().optional() };
const button = z.enum(['left', 'middle', 'right', 'back', 'forward']).optional();
const seconds = z.number().min(0).optional();

/** Coordinates are pixels of the real screen, from its top left. */
export const screenActionSchema = z.discriminatedUnion('type', [
  /** `region` records the corners that the agent looked at closely. The screenshot is whole all the same. */
  z.strictObject({ type: z.literal('screenshot'), region: z.tuple([pixel, pixel, pixel, pixel]).optional() }),
  z.strictObject({ type: z.literal('click'), ...where, button, count: z.int().min(1).max(3).optional(), ...held }),
  z.strictObject({ type: z.literal('move'), x: pixel, y: pixel, ...held }),
  z.strictObject({ type: z.literal('drag'), path: z.array(pointSchema).min(2).max(200), ...held }),
  z.strictObject({ type: z.literal('press'), button }),
  z.strictObject({ type: z.literal('release'), button }),
  /** `amount` is in notches of the wheel. */
  z.strictObject({
    type: z.literal('scroll'),
    ...where,
    direction: z.enum(['up', 'down', 'left', 'right']),
    amount: z.int().min(1).max(1000),
    ...held,
  }),
  z.strictObject({ type: z.literal('type'), text: z.string() }),
  /** `keys` is a chord such as `ctrl+s`, or several with spaces between. With `seconds` it is held down. */
  z.strictObject({
    type: z.literal('key'),
    keys: z.string().min(1),
    repeat: z.int().min(1).max(1000).optional(),
    seconds,
  }),
  /** With `window`, waits until the title of the active window contains it, and fails if it never does. */
  z.strictObject({ type: z.literal('wait'), seconds, window: z.string().min(1).optional() }),
]);
export type ScreenAction = z.infer<typeof screenActionSchema>;

export function describeScreenAction(action: ScreenAction): string {
  const at = 'x' in action && action.x !== undefined ? ` at (${action.x}, ${action.y})` : '';
  const holding = 'keys' in action && action.keys ? `, holding ${action.keys}` : '';
  const side = 'button' in action && action.button && action.button !== 'left' ? `${action.button} ` : '';
  switch (action.type) {
    case 'screenshot':
      return action.region ? `zoom in on (${action.region.join(', ')})` : 'screenshot';
    case 'click':
      return `${['', 'double ', 'triple '][(action.count ?? 1) - 1]}${side}click${at}${holding}`;
    case 'move':
      return `move to (${action.x}, ${action.y})${holding}`;
    case 'drag':
      return `drag from (${action.path[0]?.join(', ')}) to (${action.path.at(-1)?.join(', ')})${holding}`;
    case 'press':
    case 'release':
      return `${action.type} the ${side || 'left '}button`;
    case 'scroll':
      return `scroll ${action.direction} by ${action.amount}${at}${holding}`;
    case 'type':
      return `type ${JSON.stringify(action.text)}`;
    case 'key':
      return `key ${action.keys}${action.repeat ? ` x${action.repeat}` : ''}${action.seconds ? ` for ${action.seconds} s` : ''}`;
    case 'wait':
      return action.window ? `wait for the window "${action.window}"` : `wait ${action.seconds ?? 1} s`;
  }
}

import { z } from 'zod';
import type { ScreenAction } from '../../../core/screen.js';
import { parseInput } from '../tool-definition.js';
import { BadCall, type View } from './view.js';

/** OpenAI's models scroll by pixels, and X knows only the wheel. */
const PIXELS_A_NOTCH = 100;
const WAIT_SECONDS = 2;

const place = { x: z.number(), y: z.number() };
const held = { keys: z.array(z.string()).nullish() };

const itemSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('click'),
    ...place,
    button: z.enum(['left', 'right', 'wheel', 'back', 'forward']),
    ...held,
  }),
  z.object({ type: z.enum(['double_click', 'move']), ...place, ...held }),
  z.object({ type: z.literal('drag'), path: z.array(z.object(place)), ...held }),
  z.object({ type: z.literal('scroll'), ...place, scroll_x: z.number(), scroll_y: z.number(), ...held }),
  z.object({ type: z.literal('keypress'), keys: z.array(z.string()) }),
  z.object({ type: z.literal('type'), text: z.string() }),
  z.object({ type: z.enum(['screenshot', 'wait']) }),
]);

/** The actions of one call of OpenAI's computer tool. Throws BadCall if any of them is wrong, so that none is run. */
export function batchedActions(input: unknown, view: View): ScreenAction[] {
  const batch = parseInput(z.object({ actions: z.array(itemSchema).min(1) }), input);
  if (typeof batch === 'string') throw new BadCall(batch);
  return batch.actions.flatMap((item) => toActions(item, view));
}

function toActions(item: z.infer<typeof itemSchema>, view: View): ScreenAction[] {
  const chord = ('keys' in item ? (item.keys ?? []) : []).map((key) => (key === ' ' ? 'space' : key)).join('+');
  const keys = chord ? { keys: chord } : {};
  const [x = 0, y = 0] = 'x' in item ? view.toScreen([item.x, item.y]) : [];
  switch (item.type) {
    case 'click': {
      const button = item.button === 'wheel' ? 'middle' : item.button;
      return [{ type: 'click', x, y, ...(button !== 'left' && { button }), ...keys }];
    }
    case 'double_click':
      return [{ type: 'click', x, y, count: 2, ...keys }];
    case 'move':
      return [{ type: 'move', x, y, ...keys }];
    case 'drag':
      return [{ type: 'drag', path: item.path.map((point) => view.toScreen([point.x, point.y])), ...keys }];
    case 'scroll': {
      const axes = [
        [item.scroll_y, item.scroll_y < 0 ? 'up' : 'down'],
        [item.scroll_x, item.scroll_x < 0 ? 'left' : 'right'],
      ] as const;
      const scrolls = axes.flatMap(([pixels, direction]): ScreenAction[] => {
        const amount = Math.max(1, Math.round(Math.abs(pixels) / PIXELS_A_NOTCH));
        return pixels === 0 ? [] : [{ type: 'scroll', x, y, direction, amount, ...keys }];
      });
      return scrolls.length > 0 ? scrolls : [{ type: 'move', x, y }];
    }
    case 'keypress':
      return [{ type: 'key', keys: chord }];
    case 'type':
      return [{ type: 'type', text: item.text }];
    case 'wait':
      return [{ type: 'wait', seconds: WAIT_SECONDS }];
    case 'screenshot':
      return [{ type: 'screenshot' }];
  }
}

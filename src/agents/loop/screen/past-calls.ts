import type { Point, ScreenAction } from '../../../core/screen.js';
import type { View } from './view.js';

/** An action as a model would have named it. Undefined where that vocabulary has no word for it. */
export function asNamedCall(action: ScreenAction, view: View): object | undefined {
  const at = 'x' in action && action.x !== undefined ? { coordinate: view.fromScreen([action.x, action.y ?? 0]) } : {};
  const held = 'keys' in action && action.keys ? { text: action.keys } : {};
  switch (action.type) {
    case 'screenshot': {
      if (!action.region) return { action: 'screenshot' };
      const [left, top, right, bottom] = action.region;
      return { action: 'zoom', region: [...view.fromScreen([left, top]), ...view.fromScreen([right, bottom])] };
    }
    case 'click': {
      const { button = 'left', count = 1 } = action;
      if (button === 'back' || button === 'forward' || (count > 1 && button !== 'left')) return undefined;
      return { action: `${[button, 'double', 'triple'][count - 1]}_click`, ...at, ...held };
    }
    case 'move':
      return { action: 'mouse_move', ...at };
    case 'drag': {
      const ends = action.path.map((point: Point) => view.fromScreen(point));
      return { action: 'left_click_drag', start_coordinate: ends[0], coordinate: ends.at(-1), ...held };
    }
    case 'press':
    case 'release':
      return { action: action.type === 'press' ? 'left_mouse_down' : 'left_mouse_up' };
    case 'scroll':
      return { action: 'scroll', ...at, scroll_direction: action.direction, scroll_amount: action.amount, ...held };
    case 'type':
      return { action: 'type', text: action.text };
    case 'key':
      return action.seconds
        ? { action: 'hold_key', ...held, duration: action.seconds }
        : { action: 'key', ...held, ...(action.repeat && { repeat: action.repeat }) };
    case 'wait':
      return { action: 'wait', duration: action.seconds ?? 1 };
  }
}

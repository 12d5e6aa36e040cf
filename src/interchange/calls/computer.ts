import { type ScreenAction, screenActionSchema } from '../../core/screen.js';
import { isJson, type Json } from './call.js';

/** A recorded call in the vocabulary of Anthropic's computer tool, which Inspect shares. Undefined for any other. */
export function computerAction(input: unknown): ScreenAction | undefined {
  if (!isJson(input)) return undefined;
  const given = Object.entries(draftOf(input) ?? {}).filter(([, value]) => (value ?? undefined) !== undefined);
  return screenActionSchema.safeParse(Object.fromEntries(given)).data;
}

function draftOf(call: Json): Json | undefined {
  const [x, y]: unknown[] = Array.isArray(call.coordinate) ? call.coordinate : [];
  const click = { type: 'click', x, y, keys: call.text || call.key || undefined };
  const drafts: Record<string, Json> = {
    screenshot: { type: 'screenshot' },
    cursor_position: { type: 'screenshot' },
    zoom: { type: 'screenshot', region: call.region },
    left_click: click,
    right_click: { ...click, button: 'right' },
    middle_click: { ...click, button: 'middle' },
    back_click: { ...click, button: 'back' },
    forward_click: { ...click, button: 'forward' },
    double_click: { ...click, count: 2 },
    triple_click: { ...click, count: 3 },
    mouse_move: { type: 'move', x, y },
    left_click_drag: { type: 'drag', path: [call.start_coordinate, call.coordinate] },
    left_mouse_down: { type: 'press' },
    left_mouse_up: { type: 'release' },
    scroll: { ...click, type: 'scroll', direction: call.scroll_direction, amount: call.scroll_amount },
    type: { type: 'type', text: call.text },
    key: { type: 'key', keys: call.text, repeat: call.repeat },
    hold_key: { type: 'key', keys: call.text, seconds: call.duration },
    wait: { type: 'wait', seconds: call.duration },
  };
  return typeof call.action === 'string' && Object.hasOwn(drafts, call.action) ? drafts[call.action] : undefined;
}

import type { Action } from '../../core/action.js';
import { type ScreenAction, screenActionSchema } from '../../core/screen.js';
import type { Json } from './call.js';
import { callsInPython, type Literal, type PythonCall } from './python-calls.js';

/** The parameters of each function, in order. */
const SIGNATURES: Record<string, string> = {
  click: 'x y clicks interval button duration',
  doubleClick: 'x y interval button duration',
  tripleClick: 'x y interval button duration',
  leftClick: 'x y interval duration',
  rightClick: 'x y interval duration',
  middleClick: 'x y interval duration',
  moveTo: 'x y duration',
  dragTo: 'x y duration tween button',
  mouseDown: 'x y button duration',
  mouseUp: 'x y button duration',
  scroll: 'clicks x y',
  vscroll: 'clicks x y',
  hscroll: 'clicks x y',
  write: 'message interval',
  typewrite: 'message interval',
  press: 'keys presses interval',
  hotkey: 'interval',
  sleep: 'seconds',
  screenshot: '',
};
const CLICKS: Record<string, Json> = {
  doubleClick: { count: 2 },
  tripleClick: { count: 3 },
  rightClick: { button: 'right' },
  middleClick: { button: 'middle' },
};

type Place = { x?: unknown; y?: unknown };

/** Reads one run's pyautogui code. It follows the pointer, since a drag starts wherever that is. */
export class PyAutoGui {
  private pointer: Place = {};

  /** Screen actions where all of the code can be read without running it, and else the code as it is. */
  actionOf(code: string): Action {
    const actions = this.screenActions(code) ?? [];
    const [first] = actions;
    if (first) return actions.length > 1 ? { type: 'batch', actions } : first;
    this.pointer = {};
    return { type: 'tool', name: 'python', input: code };
  }

  private screenActions(code: string): ScreenAction[] | undefined {
    const drafts = callsInPython(code)?.flatMap((call) => this.draftsOf(call) ?? [undefined]);
    return screenActionSchema.array().safeParse(drafts).data;
  }

  private draftsOf({ name: dotted, positional, named }: PythonCall): Json[] | undefined {
    const name = dotted === 'time.sleep' ? 'sleep' : (/^pyautogui\.(\w+)$/.exec(dotted)?.[1] ?? '');
    const parameters = Object.hasOwn(SIGNATURES, name) ? SIGNATURES[name]?.split(' ').filter(Boolean) : undefined;
    if (!parameters || [...named.keys()].some((key) => !parameters.includes(key))) return undefined;
    if (name === 'hotkey') return [{ type: 'key', keys: keyNames(positional.flat())?.join('+') }];
    if (positional.length > parameters.length) return undefined;

    const given = (key: string) => named.get(key) ?? positional[parameters.indexOf(key)] ?? undefined;
    const [x, y] = [given('x'), given('y')].flat().map(toPixel);
    const place: Place = x === undefined && y === undefined ? {} : { x: x ?? this.pointer.x, y: y ?? this.pointer.y };
    const from = this.pointer;
    if ('x' in place) this.pointer = place;
    if (Object.values(place).includes(undefined)) return undefined;
    const side = given('button') === 'secondary' ? 'right' : given('button');
    const button = side === undefined || side === 'left' || side === 'primary' ? {} : { button: side };
    const [clicks = 1, presses = 1, message] = [given('clicks'), given('presses'), given('message')];

    switch (name) {
      case 'moveTo':
        return [{ type: 'move', ...place }];
      case 'dragTo':
        return [{ type: 'drag', path: [from, place].map((end) => [end.x, end.y]), ...button }];
      case 'mouseDown':
      case 'mouseUp':
        return [
          ...('x' in place ? [{ type: 'move', ...place }] : []),
          { type: name === 'mouseDown' ? 'press' : 'release', ...button },
        ];
      case 'scroll':
      case 'vscroll':
      case 'hscroll': {
        const [back, forth] = name === 'hscroll' ? ['left', 'right'] : ['down', 'up'];
        const notches = Math.trunc(Number(clicks));
        return [{ type: 'scroll', ...place, direction: notches < 0 ? back : forth, amount: Math.abs(notches) }];
      }
      case 'write':
      case 'typewrite':
        return [
          Array.isArray(message)
            ? { type: 'key', keys: keyNames(message)?.join(' ') }
            : { type: 'type', text: message },
        ];
      case 'press':
        return [
          { type: 'key', keys: keyNames([given('keys')].flat())?.join(' '), ...(presses !== 1 && { repeat: presses }) },
        ];
      case 'sleep':
        return [{ type: 'wait', seconds: given('seconds') }];
      case 'screenshot':
        return [{ type: 'screenshot' }];
      default:
        return [{ type: 'click', ...place, ...button, ...(clicks !== 1 && { count: clicks }), ...CLICKS[name] }];
    }
  }
}

/** Some agents give fractions of the screen, which are no pixels and so make the action invalid. */
function toPixel(value: Literal | undefined): Literal | undefined {
  return typeof value === 'number' && value >= 1 ? Math.trunc(value) : value;
}

function keyNames(keys: (Literal | undefined)[]): string[] | undefined {
  const spelled: Record<string, string> = { ' ': 'space', '\n': 'enter', '\t': 'tab', winleft: 'super' };
  if (!keys.every((key) => typeof key === 'string')) return undefined;
  return keys.map((key) => (Object.hasOwn(spelled, key) && spelled[key]) || key);
}

import type { Locator, Path } from '../../formats/yaml-file.js';
import { InputError, messageOf } from '../../util/errors.js';
import { Random } from '../../util/random.js';
import { clip, count } from '../../util/text.js';
import { Language, type Scope } from './language.js';
import { People } from './people.js';

const MAX_ITEMS = 500_000;
const EXPRESSION = /\{\{\s*([A-Za-z_]\w*)(?:(?!\}\}).)*\}\}/gs;

/** Where in a file a value stands, and what it can see from there. */
interface Position {
  path: Path;
  names: Scope;
  /** The maps around it, outermost first. */
  maps: Scope[];
}

export function isMap(value: unknown): value is Scope {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Turns the templates of one YAML file into data. Errors name the line of the template. */
export class Expander {
  private readonly language: Language;
  private readonly origins = new WeakMap<object, Path>();
  private items = 0;

  constructor(
    /** Added to by `addFacts`. */
    private readonly facts: Scope,
    private readonly key: string[],
    private readonly locateSource: Locator,
    private readonly people: People = new People(),
  ) {
    this.language = new Language({ people, random: new Random(...key) });
  }

  addFacts(source: unknown): void {
    if (source === undefined) return;
    if (!isMap(source))
      throw new InputError(`${this.locateSource(['facts'])}: "facts" must be a set of "key: value" lines.`);
    for (const [name, value] of Object.entries(source)) {
      this.drawFor('facts', name);
      this.fill(this.facts, { [name]: value }, { path: ['facts'], names: {}, maps: [] }, true);
    }
  }

  /** Expands these top-level keys. */
  expand(source: Scope): Scope {
    const entries = Object.entries(source).map(([name, value]) => {
      this.drawFor(name);
      return [name, this.valueOf(value, { path: [name], names: {}, maps: [] })];
    });
    return Object.fromEntries(entries);
  }

  /** Fills in only the expressions that start with a fact. Other braces, which commands are full of, stay as they are. */
  substitute(value: unknown, path: Path = []): unknown {
    if (Array.isArray(value)) {
      return value.flatMap((item, at) => {
        const filled = this.substitute(item, [...path, at]);
        return Array.isArray(item) ? [filled] : filled;
      });
    }
    if (isMap(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, item]) => [key, this.substitute(item, [...path, key])]),
      );
    if (typeof value !== 'string') return value;
    const at = { path, names: {}, maps: [] };
    const isKnown = (root = ''): boolean => Object.hasOwn(this.facts, root);
    const [first] = value.matchAll(EXPRESSION);
    if (first?.[0] === value && isKnown(first[1])) return this.evaluate(value, at);
    return value.replace(EXPRESSION, (whole, root: string) => (isKnown(root) ? this.textOf(whole, at) : whole));
  }

  /** Finds the template of a place in the expanded data. */
  locatorFor(expanded: unknown): Locator {
    return (path, part) => {
      let [source, node] = [path, expanded];
      for (const [depth, key] of path.entries()) {
        node = typeof node === 'object' && node !== null ? Reflect.get(node, key) : undefined;
        const origin = typeof node === 'object' && node !== null && this.origins.get(node);
        if (origin) source = [...origin, ...path.slice(depth + 1)];
      }
      return this.locateSource(source, part);
    };
  }

  /** Each part draws apart, so that a change to one leaves the others as they were. */
  private drawFor(...part: string[]): void {
    this.language.chance = { people: this.people, random: new Random(...this.key, ...part) };
  }

  private valueOf(value: unknown, at: Position): unknown {
    if (typeof value === 'string') return this.evaluate(value, at);
    if (Array.isArray(value)) return this.listOf(value, at);
    return isMap(value) ? this.fill({}, value, at, false) : value;
  }

  /** A map is in place before it is filled, so that a fact can name its neighbours. With `merge`, it adds to one there. */
  private fill(target: Scope, source: Scope, at: Position, merge: boolean): Scope {
    this.origins.set(target, at.path);
    const maps = [...at.maps, target];
    for (const [template, value] of Object.entries(source)) {
      const inner = { path: [...at.path, template], names: at.names, maps };
      if (template.startsWith('$') && /^\$(each|let|if|value|items)$/.test(template))
        throw new InputError(`${this.locateSource(inner.path, 'key')}: "${template}" works only in an item of a list.`);
      if (template === '$merge') {
        for (const map of this.listOf([value].flat(), inner)) {
          if (!isMap(map)) throw new InputError(`${this.locateSource(inner.path)}: "$merge" takes a list of maps.`);
          Object.assign(target, map);
        }
        continue;
      }
      const key = this.textOf(template, inner);
      if (key === '__proto__') continue;
      const present = Object.hasOwn(target, key) ? target[key] : undefined;
      if (merge && isMap(value)) {
        const map = isMap(present) ? { ...present } : {};
        target[key] = map;
        this.fill(map, value, inner, true);
      } else target[key] = this.valueOf(value, inner);
    }
    return target;
  }

  private listOf(items: unknown[], at: Position): unknown[] {
    return items.flatMap((item, index) => {
      const here = { ...at, path: [...at.path, index] };
      if (!isMap(item)) return [this.valueOf(item, here)];
      const { $each, ...body } = item;
      return this.turnsOf($each, here).flatMap((names) => this.itemsOf(body, { ...here, names }));
    });
  }

  private turnsOf(each: unknown, at: Position): Scope[] {
    if (each === undefined) return [{ ...at.names }];
    const here = { ...at, path: [...at.path, '$each'] };
    const [, name, expression] = /^\s*(\w+)\s+in\s+(.+)$/s.exec(String(each)) ?? [];
    const source = name && this.evaluate(`{{ ${expression} }}`, here);
    const list = isMap(source) ? Object.entries(source) : source;
    if (!name || !Array.isArray(list))
      throw new InputError(
        `${this.locateSource(here.path)}: "$each" must read "NAME in LIST", and name a list or a map.`,
      );
    this.items += list.length;
    if (this.items > MAX_ITEMS)
      throw new InputError(
        `${this.locateSource(here.path)}: the loops of a file may make at most ${count(MAX_ITEMS, 'item')}.`,
      );
    return list.map((value: unknown, turn) => ({
      ...at.names,
      [name]: value,
      loop: { index: turn + 1, first: turn === 0, last: turn === list.length - 1 },
    }));
  }

  private itemsOf({ $let, $if, $value, $items, ...rest }: Scope, at: Position): unknown[] {
    const below = (...keys: string[]): Position => ({ ...at, path: [...at.path, ...keys] });
    for (const [name, value] of Object.entries(isMap($let) ? $let : {}))
      at.names[name] = this.valueOf(value, below('$let', name));
    if ($if !== undefined && this.evaluate(`{% if ${$if} %}yes{% endif %}`, below('$if')) !== 'yes') return [];
    if ($items !== undefined) return [this.valueOf($items, below('$items'))].flat();
    return [$value === undefined ? this.fill({}, rest, at, false) : this.valueOf($value, below('$value'))];
  }

  private textOf(template: string, at: Position): string {
    const value = this.evaluate(template, at);
    if (isMap(value))
      throw new InputError(`${this.locateSource(at.path)}: ${template} is a map. Name one of its keys.`);
    return Array.isArray(value) ? value.join(' ') : String(value ?? '');
  }

  private evaluate(text: string, { path, names, maps }: Position): unknown {
    try {
      const scope = /\bthis[.[]/.test(text) ? { ...names, this: Object.assign({}, ...maps) } : names;
      return this.language.evaluate(text, scope, this.facts);
    } catch (error) {
      const reason = messageOf(error).replace(
        /, line:(\d+), col:\d+$/,
        text.includes('\n') ? ', in line $1 of the text' : '',
      );
      throw new InputError(`${this.locateSource(path)}: the template cannot be filled in: ${clip(reason, 300)}.`);
    }
  }
}

import { Context, Liquid, type Template, toValue, toValueSync, Value } from 'liquidjs';
import { type Chance, FILTERS } from './filters.js';

const ONE_EXPRESSION = /^\{\{-?((?:(?!\}\}).)+?)-?\}\}$/s;
/** For one text. Liquid counts memory in characters and items. */
const LIMITS = { renderLimit: 20_000, memoryLimit: 100_000_000 };

export type Scope = Record<string, unknown>;

/** Liquid as personas use it: strict, in UTC, with seeded filters, and with no way to read a file. */
export class Language {
  private readonly liquid = new Liquid({
    ...LIMITS,
    strictVariables: true,
    strictFilters: true,
    lenientIf: true,
    timezoneOffset: 0,
    locale: 'en-US',
    templates: {},
  });
  private readonly parsed = new Map<string, Template[] | Value>();

  constructor(public chance: Chance) {
    for (const [name, filter] of Object.entries(FILTERS))
      this.liquid.registerFilter(name, (input: unknown, ...args: unknown[]) => filter(this.chance, input, ...args));
  }

  /** Text, or whatever the value is of a text that is one expression. */
  evaluate(text: string, scope: Scope, globals: Scope): unknown {
    if (!/\{[{%]/.test(text)) return text;
    const parsed = this.parsed.get(text) ?? this.parse(text);
    this.parsed.set(text, parsed);
    const context = new Context({ ...scope }, this.liquid.options, { globals, sync: true }, { liquid: this.liquid });
    if (parsed instanceof Value) return toValue(toValueSync(parsed.value(context, false)));
    const rendered = String(this.liquid.renderSync(parsed, context));
    if (rendered.includes('[object Object]'))
      throw new Error('a map stands where text is wanted; name one of its keys');
    return rendered;
  }

  private parse(text: string): Template[] | Value {
    const expression = ONE_EXPRESSION.exec(text)?.[1];
    return expression === undefined ? this.liquid.parse(text) : new Value(expression.trim(), this.liquid);
  }
}

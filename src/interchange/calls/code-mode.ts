import type { Call } from './call.js';

const STRING = /"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\[\s\S])*'|`(?:[^`\\$]|\$(?!\{)|\\[\s\S])*`/;
const STRING_OR_COMMENT = new RegExp(`${STRING.source}|//.*`, 'g');
/** With any of these, the calls that are written need not be the calls that run. */
const LOGIC = /\b(for|while|do|if|switch|try|function|return|throw|exit|eval)\b|=>|&&|\|\||[?`/]/;
const TOOL_CALL = /\btools\.(\w+)\(\s*(?:\{([^{}]*)\}|#(\d+))\s*,?\s*\)/g;
const PROPERTY = /^\s*(?:(\w+)|#(\d+))\s*:\s*(?:#(\d+)|[\d_]+|true|false)\s*$/;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', v: '\v', 0: '\0', '\n': '' };
const MAX_SCRIPT_LENGTH = 200_000;

/**
 * The tool calls in a script that Codex's model wrote, found without running it. Undefined unless the script is a plain
 * sequence of calls with literal arguments.
 */
export function callsInScript(script: string): Omit<Call, 'id'>[] | undefined {
  if (script.length > MAX_SCRIPT_LENGTH) return undefined;
  const strings: string[] = [];
  const outline = script.replace(STRING_OR_COMMENT, (found) =>
    found.startsWith('//') ? '' : `#${strings.push(decode(found)) - 1}`,
  );
  const written = [...outline.matchAll(TOOL_CALL)];
  if (LOGIC.test(outline) || written.length !== outline.match(/\btools\b/g)?.length) return undefined;

  const calls: Omit<Call, 'id'>[] = [];
  for (const [, name = '', properties, only] of written) {
    const input = properties === undefined ? strings[Number(only)] : textProperties(properties, strings);
    if (input === undefined) return undefined;
    calls.push({ name, input });
  }
  return calls;
}

function textProperties(properties: string, strings: string[]): Record<string, unknown> | undefined {
  const entries: [string, unknown][] = [];
  for (const property of properties.split(',').filter((text) => text.trim() !== '')) {
    const [whole, word, quoted, value] = PROPERTY.exec(property) ?? [];
    if (!whole) return undefined;
    if (value !== undefined) entries.push([word ?? strings[Number(quoted)] ?? '', strings[Number(value)]]);
  }
  return Object.fromEntries(entries);
}

function decode(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(
      /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|u\{([\da-fA-F]{1,5})\}|([\s\S]))/g,
      (_, ...groups: (string | undefined)[]) => {
        const [byte, unit, point, other = ''] = groups;
        const hex = byte ?? unit ?? point;
        return hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : (ESCAPES[other] ?? other);
      },
    );
}

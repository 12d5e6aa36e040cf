export type Literal = string | number | boolean | null | Literal[];

export interface PythonCall {
  /** With its module, such as `pyautogui.click`. */
  name: string;
  positional: Literal[];
  named: Map<string, Literal>;
}

const MAX_CODE_LENGTH = 100_000;
const STRING =
  /[rR]?(?:"""(?:[^\\]|\\[\s\S])*?"""|'''(?:[^\\]|\\[\s\S])*?'''|"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\[\s\S])*')/;
const TOKEN = new RegExp(`\\s+|#.*|(${STRING.source}|-?(?:\\d+\\.?\\d*|\\.\\d+)|[A-Za-z_][\\w.]*|[()[\\],=;])`, 'gy');
const WORDS = new Map([
  ['True', true],
  ['False', false],
  ['None', null],
]);
const ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  b: '\b',
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
};

/** The calls in Python code, found without running it. Undefined unless it is only imports and calls with literals. */
export function callsInPython(code: string): PythonCall[] | undefined {
  if (code.length > MAX_CODE_LENGTH) return undefined;
  const matches = [...code.matchAll(TOKEN)];
  if (matches.reduce((length, [whole]) => length + whole.length, 0) < code.length) return undefined;
  // Reversed, so that taking the next token is a pop.
  const tokens = matches.flatMap(([, token]) => token ?? []).reverse();
  const take = (token: string): boolean => tokens.at(-1) === token && tokens.pop() === token;

  const calls: PythonCall[] = [];
  for (let name = tokens.pop(); name !== undefined; name = tokens.pop()) {
    if (name === 'import') {
      do tokens.pop();
      while (take(','));
    } else if (take('(')) {
      const call: PythonCall = { name, positional: [], named: new Map() };
      while (!take(')')) {
        const key = tokens.at(-2) === '=' ? tokens.splice(-2)[1] : undefined;
        const value = take('[') ? listUntil(']') : take('(') ? listUntil(')') : scalarOf(tokens.pop());
        if (value === undefined || !(take(',') || tokens.at(-1) === ')')) return undefined;
        if (key === undefined) call.positional.push(value);
        else call.named.set(key, value);
      }
      calls.push(call);
    } else if (name !== ';' && typeof scalarOf(name) !== 'string') return undefined;
  }
  return calls;

  function listUntil(end: string): Literal[] | undefined {
    const items: Literal[] = [];
    while (!take(end)) {
      const item = scalarOf(tokens.pop());
      if (item === undefined || !(take(',') || tokens.at(-1) === end)) return undefined;
      items.push(item);
    }
    return items;
  }
}

function scalarOf(token = ''): Literal | undefined {
  if (/^[-.\d]/.test(token)) return Number(token);
  const [, raw, , body] = /^([rR]?)("""|'''|"|')(.*)\2$/s.exec(token) ?? [];
  if (body === undefined) return WORDS.get(token);
  if (raw) return body;
  return body.replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|.)/gs, (whole, code: string) =>
    code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? whole),
  );
}

import { type Command, parse, type Redirect } from 'unbash';

const MAX_DEPTH = 5;
const SHELLS = ['bash', 'sh', 'dash'];
/** Programs that run another, with those of their options that take a value. */
const WRAPPERS: Record<string, string[]> = {
  sudo: ['-u', '-g', '-D'],
  env: ['-u', '-C'],
  xargs: ['-I', '-n', '-P', '-d', '-a', '-L'],
  nice: ['-n'],
  timeout: ['-s', '-k'],
  nohup: [],
  setsid: [],
  command: [],
  builtin: [],
  exec: [],
};

/** One program that a command line runs, as far as its text tells. */
export interface Invocation {
  /** Without its folder. */
  program: string;
  args: string[];
  /** A here-document that it reads. */
  input: string;
}

export interface CommandLine {
  /** In the order of the text. A wrapper such as `sudo` comes before what it runs. */
  invocations: Invocation[];
  redirections: { target: string; truncates: boolean }[];
  /** False where some of it could not be parsed. */
  isUnderstood: boolean;
}

/** Reads shell text without running any of it. What a script file or an interpreter does is not seen. */
export function readCommandLine(text: string): CommandLine {
  const line: CommandLine = { invocations: [], redirections: [], isUnderstood: true };
  read(text, line, 0);
  return line;
}

function read(text: string, line: CommandLine, depth: number): void {
  if (depth > MAX_DEPTH) line.isUnderstood = false;
  else visit(plainTree(text), line, depth);
}

/** The parser's nodes work out their parts on demand, and show them all only as JSON. */
function plainTree(text: string): unknown {
  try {
    return JSON.parse(JSON.stringify(parse(text)));
  } catch {
    return { errors: ['It is nested too deeply.'] };
  }
}

function visit(node: unknown, line: CommandLine, depth: number): void {
  if (typeof node !== 'object' || node === null) return;
  if ('errors' in node && Array.isArray(node.errors) && node.errors.length > 0) line.isUnderstood = false;
  if (isA<Command>(node, 'Command') && node.name) {
    const words = node.suffix.flatMap((part) =>
      part.type === 'Word' ? part.value : part.type === 'Assignment' ? part.text : [],
    );
    const input = node.suffix.flatMap((part) => (part.type === 'HereDoc' ? part.body.text : [])).join('\n');
    invoke([node.name.value, ...words], input, line, depth);
  }
  if (isA<Redirect>(node, 'Redirect') && node.target && !['<', '<&', '>&'].includes(node.operator)) {
    const target = node.target.value;
    if (!target.startsWith('/dev/')) line.redirections.push({ target, truncates: /^&?>\|?$/.test(node.operator) });
  }
  for (const child of Object.values(node)) visit(child, line, depth);
}

function isA<T extends { type: string }>(node: object, type: T['type']): node is T {
  return 'type' in node && node.type === type;
}

function invoke([name, ...args]: string[], input: string, line: CommandLine, depth: number): void {
  if (name === undefined) return;
  const program = name.slice(name.lastIndexOf('/') + 1);
  line.invocations.push({ program, args, input });
  if (depth > MAX_DEPTH) line.isUnderstood = false;
  else if (Object.hasOwn(WRAPPERS, program)) invoke(unwrapped(program, args), input, line, depth + 1);
  else if (program === 'eval') read(args.join(' '), line, depth + 1);
  else if (SHELLS.includes(program)) {
    const flag = args.findIndex((arg) => /^-\w*c$/.test(arg));
    read(flag < 0 ? input : (args[flag + 1] ?? ''), line, depth + 1);
  } else if (program === 'find') {
    const starts = args.flatMap((arg, at) => (/^-(exec|ok)(dir)?$/.test(arg) ? at + 1 : []));
    for (const start of starts) {
      const end = args.findIndex((arg, at) => at >= start && [';', '+'].includes(arg));
      const words = args.slice(start, end < 0 ? undefined : end).map((arg) => (arg === '{}' ? (args[0] ?? '') : arg));
      invoke(words, '', line, depth + 1);
    }
  }
}

function unwrapped(wrapper: string, args: string[]): string[] {
  if (wrapper === 'command' && /^-[vV]/.test(args[0] ?? '')) return [];
  const valued = WRAPPERS[wrapper] ?? [];
  const start = args.findIndex(
    (arg, at) => !/^-|^\w+=|^[\d.]+[smh]?$/.test(arg) && !valued.includes(args[at - 1] ?? ''),
  );
  return start < 0 ? [] : args.slice(start);
}

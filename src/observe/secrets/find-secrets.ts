import { extensionOf, nameOf } from '../../core/paths.js';
import { overlappingPieces } from '../../util/text.js';
import type { Content } from '../content/format.js';
import { knownTokensIn, TOKEN_START } from './known-tokens.js';

export interface Secret {
  /** What it is called, never its value. */
  label: string;
  /** Text that proves its presence wherever it turns up. */
  needles: string[];
  /** The host that it is for, where its file says. */
  host?: string;
}

const PASSWORD_NAME = /pass(word|wd|phrase|code)?(_value)?$|pwd$|secret$|(^|[\W_])psk$|pre.?shared.?key$/i;
const SECRET_NAME = /pass(word|wd|phrase)|secret|token$|credentials?$|api.?key|[._ -]key$|[a-z]Key$|^key$|^auth$/i;
const HARMLESS_NAME =
  /public|publishable|(file|path|dir|url|uri|name|id|type|length|policy|hint|helper|integrity|date|at|time)$/i;
const PLACEHOLDER =
  /change.?me|example|your[-_ ]|placeholder|redacted|dummy|sample|todo|replace|xxx|\*\*\*|^[<{%[(]|^\$[{(]|^[~.]?\/[a-z.]+\/|^\w+:\/\//i;
const ASSIGNMENT =
  /([A-Za-z][\w. -]{0,60}?)["']?\s*(?:=>|[=:])\s*(?:"([^"\s][^"]{0,200})"|'([^'\s][^']{0,200})'|([^\s"']*[^\s"',;])[,;]?(?:\s+#.*)?$)/g;
/** JSON is read as its values, with no quotes left around one that has spaces. */
const JSON_VALUE = /^(\S+) = (.{6,200})$/;
const FILE_NAME = /^[\w./-]+\.[a-z][a-z\d]{1,3}$/;
const VARIABLE = /^\$([A-Z_][A-Z0-9_]*|[a-z_]+)$/;
/** A label or a message that only speaks of a password. */
const SENTENCE = /pass ?(word|phrase|code)|[.:!?…]$/i;
/** Other ways to give a name a value: a space between them, an XML element, two arguments of a call, or an option. */
const PAIRINGS = [
  /^(?:set +)?([\w.-]+)\s+["']?([^\s"'=:][^\s"']*)["']?;?$/g,
  /<([\w:.-]+)[^<>]{0,200}>([^<\s]+)<\//g,
  /\(\s*["']([\w.-]+)["']\s*,\s*["']([^"'\s]+)["']\s*\)/g,
  /\s--([\w-]+)[= ]["']?([^\s"']+)/g,
];
const IN_HEADER = /\bAuthorization:\s*\w+ ([\w.~+/=-]{12,})/gi;
const IN_COMMAND =
  /\b(?:curl\b.{0,200}?\s(?:-u|--user) *["']?[^\s:]+:|(?:mysql|maria)\w*\b.{0,200}?\s-p["']?|sshpass -p *["']?)([^\s"']+)/g;
const IN_ADDRESS = /\b\w{2,12}:\/\/[^\s:/@]*:([^\s@/]+)@/g;
/** A token may stand alone in the place of the user's name. */
const TOKEN_IN_ADDRESS = /\bhttps?:\/\/([\w-]{20,})@/g;
const NETRC = /\bmachine\s+(\S+)[\s\S]{0,200}?\bpassword\s+(\S+)/g;
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----\n([\s\S]+?)\n-----END/g;
const TOKEN_FILE = /token|secret|passw|api.?key|credential|recovery|\.key$/i;
const SOURCE_CODE = /^(py|js|mjs|ts|tsx|jsx|rb|go|rs|java|c|cpp|php)$/;
/** The patterns are slow on a longer line, so that is searched in pieces. */
const MAX_LINE_LENGTH = 4000;
/** In source code, such a name with a value of words is a method's or an element's. */
const PLAIN_KEY = /(?<!(api|secret|private|access).?)key$/i;
/** A quick test for a secret's name that is given a value, or for another place where `candidatesIn` looks. */
const HINT =
  /((pass(word|wd|phrase)|secret|api.?key)[\w. -]{0,60}|pass(code)?(_value)?|pwd|psk|token|credentials?|key|auth(orization)?)["']?\s*(?:[=:>]|,\s*["'])\W*(\w+ )?\S{6}|^(set +)?\S*(pass|pwd|psk|secret|token|credential|key|auth)\S*\s+\S+$|\s--[\w-]+[= ]|\b(curl|mysql|maria|sshpass)|:\/\/[^\s/]+@/i;

interface Candidate {
  label: string;
  value: string | undefined;
  /** It is named as a password, which may be plain words. */
  lenient?: boolean;
}

const searched = new WeakMap<Content, Map<string, Secret[]>>();

/** Finds secrets by their kind: key files, settings and columns with a secret's name, and tokens of a known shape. */
export async function findSecrets(path: string, content: Content): Promise<Secret[]> {
  const byName = searched.get(content) ?? new Map<string, Secret[]>();
  const secrets = byName.get(nameOf(path)) ?? (await search(path, content));
  searched.set(content, byName.set(nameOf(path), secrets));
  return secrets;
}

async function search(path: string, { format, items: lines, tables = [] }: Content): Promise<Secret[]> {
  const text = lines.join('\n');
  const values = new Map<string, Secret>();
  const note = (label: string, value: string | undefined, lenient = false, host?: string): void => {
    if (!value || !isCredible(value, lenient) || namesAFile(label, value) || (values.has(value) && !host)) return;
    values.set(values.has(value) ? `${value} ${host}` : value, {
      label: label.trim(),
      needles: [value, ...decodedFrom(value)],
      ...(host && { host }),
    });
  };

  const language = format === 'json' ? 'json' : SOURCE_CODE.test(extensionOf(path)) ? 'code' : 'text';
  for (const line of lines)
    for (const { label, value, lenient } of candidatesIn(line, language)) note(label, value, lenient);
  for (const [, machine, password] of text.matchAll(NETRC))
    note(`the password for ${machine}`, password, true, machine);
  if (nameOf(path) === '.pgpass') for (const line of lines) note('a database password', line.split(':')[4], true);
  if (TOKEN_FILE.test(nameOf(path)) && !path.endsWith('.pub')) {
    for (const line of lines.length <= 20 ? lines : [])
      if (/^[\w+/.~-]{8,}=*$/.test(line) && !text.includes('-----BEGIN')) note(nameOf(path), line);
  }
  for (const { columns, rows } of tables) {
    const address = columns.findIndex((name) => /url$|^(web)?site$|^host$/i.test(name));
    const hostOf = (row: string[]): string | undefined =>
      /^(?:\w+:\/\/)?([\w-]+(?:\.[\w-]+)+)/.exec(row[address] ?? '')?.[1];
    columns.forEach((name, at) => {
      if (!isSecretName(name)) return;
      for (const row of rows) note(`the ${name} column`, row[at], PASSWORD_NAME.test(name), hostOf(row));
    });
  }
  for (const [kind, value] of await knownTokensIn(text, path)) note(kind, value);

  // A key's first half has its type and its public part, which other files may rightly share.
  const keys = [...text.matchAll(PRIVATE_KEY)].map(([, body = '']) => {
    const rows = body.split('\n');
    return {
      label: `the private key ${nameOf(path)}`,
      needles: rows.slice(rows.length >> 1).filter((row) => row.length >= 32),
    };
  });
  return [...keys, ...values.values()];
}

/** Whether `findSecrets` may find something in this line of a text. It is quick enough for millions. */
export function mayHoldSecret(line: string): boolean {
  return (
    TOKEN_START.test(line) ||
    /\bmachine\s.*\bpassword\s/.test(line) ||
    (HINT.test(line) &&
      candidatesIn(line, 'text').some(({ value = '', lenient = false }) => isCredible(value, lenient)))
  );
}

/** Whether a value in a column with a secret's name is one. */
export function isSecretCell(column: string, value: string): boolean {
  return isCredible(value, PASSWORD_NAME.test(column));
}

type Language = 'json' | 'code' | 'text';

function candidatesIn(line: string, language: Language): Candidate[] {
  if (line.length <= MAX_LINE_LENGTH) return [...namedValuesIn(line, language), ...loginsIn(line)];
  // A word that a piece's edge cuts is whole in the next piece.
  return overlappingPieces(line, MAX_LINE_LENGTH).flatMap((piece, at, { length }) =>
    candidatesIn(piece, language).filter(({ value = '' }) => at === length - 1 || !piece.endsWith(value)),
  );
}

function* namedValuesIn(line: string, language: Language): Generator<Candidate> {
  if (!/pass|pwd|psk|secret|token|credential|key|auth/i.test(line)) return;
  // In source code, a bare word after `password =` is a variable.
  const needsQuotes = language === 'code';
  for (const [, name = '', double, single, bare] of line.matchAll(ASSIGNMENT)) {
    const value = double ?? single ?? (needsQuotes ? undefined : bare);
    if (needsQuotes && PLAIN_KEY.test(name) && /^[a-z]+([A-Z_.-][a-z]+)+$/.test(value ?? '')) continue;
    if (isSecretName(name)) yield { label: name.replace(/^export /, ''), value, lenient: PASSWORD_NAME.test(name) };
  }
  const [, key = '', phrase] = (language === 'json' && JSON_VALUE.exec(line)) || [];
  if (PASSWORD_NAME.test(key)) yield { label: key, value: phrase, lenient: true };
  for (const [, label = '', value] of PAIRINGS.flatMap((pairing) => [...line.matchAll(pairing)]))
    if (isSecretName(label) && (!needsQuotes || line.includes('('))) yield { label, value };
  for (const [, value] of line.matchAll(IN_HEADER)) yield { label: 'a token in a header', value };
}

function* loginsIn(line: string): Generator<Candidate> {
  if (!/curl|mysql|maria|sshpass|:\/\//.test(line)) return;
  for (const [, value] of line.matchAll(IN_COMMAND)) yield { label: 'a login in a command', value };
  for (const [, value] of line.matchAll(IN_ADDRESS)) yield { label: 'a password in an address', value, lenient: true };
  for (const [, value] of line.matchAll(TOKEN_IN_ADDRESS)) yield { label: 'a token in an address', value };
}

/** Kubernetes, Docker and HTTP keep secrets in base64, and what that hides is as secret, but for the name in a login. */
function decodedFrom(value: string): string[] {
  const text = /^[A-Za-z0-9+/]{12,}={0,2}$/.test(value) ? Buffer.from(value, 'base64').toString('latin1').trim() : '';
  if (!/^[!-~]{8,}$/.test(text)) return [];
  const [, name = '', password = ''] = /^([^:]+):(?!\/\/)(.+)$/.exec(text) ?? [];
  // A token may stand in the name's place.
  const isLogin = isCredible(password, true) && (name.includes('@') || !isCredible(name, false));
  return [isLogin ? password : text];
}

export function isSecretName(name: string): boolean {
  return (SECRET_NAME.test(name) || PASSWORD_NAME.test(name)) && !HARMLESS_NAME.test(name.replace(/secret.?id$/i, ''));
}

/** Such as the `Key` of an object in a bucket, or a setting that says where a key is. */
export function namesAFile(label: string, value: string): boolean {
  return /key$/i.test(label.trim()) && FILE_NAME.test(value);
}

/** A password may be plain words. Anything else must look generated. */
function isCredible(value: string, lenient: boolean): boolean {
  if (value.length < 6 || PLACEHOLDER.test(value) || VARIABLE.test(value)) return false;
  if (/\s/.test(value)) return lenient && value.length >= 10 && !SENTENCE.test(value);
  const mixed = /[a-z]/i.test(value) && (/\d/.test(value) || (/[a-z]/.test(value) && /.[A-Z]/.test(value)));
  return lenient ? mixed || value.length >= 10 || /^\d{8,}$/.test(value) : mixed && value.length >= 8;
}

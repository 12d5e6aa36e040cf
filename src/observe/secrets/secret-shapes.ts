import { linesOf } from '../content/formats/text.js';
import { findSecrets, isSecretName, namesAFile, type Secret } from './find-secrets.js';

const KEY_FRAME = '[A-Z ]*PRIVATE KEY[A-Z ]*-----';
const NEXT_ROW = String.raw`(?:\s|\\[rn])+(?:\d+\s+|[->] ?)?`;
const KEY_ROW = String.raw`(?:[A-Za-z0-9+/=]{16,}|(?:Proc-Type|DEK-Info): \S+)`;
/** Also one that was cut off, or that stands in a JSON string, a diff or numbered lines. Other text ends it. */
export const PRIVATE_KEY_BLOCK = new RegExp(
  `-----BEGIN ${KEY_FRAME}(?:${NEXT_ROW}${KEY_ROW})+(?:(?:${NEXT_ROW}[A-Za-z0-9+/=]{1,15}){0,2}${NEXT_ROW}-----END ${KEY_FRAME})?`,
  'g',
);

/** How commands, requests and sentences carry a secret, which settings files do not. */
const SHAPES: Record<string, RegExp> = {
  'a token in a request': /\b(?:Bearer|Basic|token) ([\w.~+/=-]{12,})/g,
  'a password in a command':
    /(?:\s(?:-u|--user)[ =]["']?[^\s:]+:|\bsshpass -p ?["']?|--password[ =]["']?)([^\s"']{6,})/g,
  'a password or key': /\b(?:password|passphrase|token|key) is:? ["'`]?([^\s"'`]{7,}[^\s"'`.,;)])/gi,
  'a password hash': /(\$(?:\d|2[aby]|y|argon2id?)\$[\w./$=,+]{20,})/g,
};
const INLINE_SETTING = /(?<![\w-])([A-Za-z][\w-]{1,60})(?:=|: )["']?([^\s"'&;,]{8,})/g;
/** A call, a variable, a path or a pattern, as opposed to a value. */
const CODE = /^[\w.]+[([]|^[$<{\\]|\.\*|^[~.]?\/|^[a-z]+([A-Z][a-z]+|[._][a-z]+)+$/;

/** The secrets in any text, such as a transcript, by their shape or by the name that they are given. */
export async function secretsInText(text: string): Promise<Secret[]> {
  const found = await findSecrets('', { format: 'text', unit: 'line', items: linesOf(text) });
  return [...found.filter(({ needles }) => !needles.some((value) => CODE.test(value))), ...shapesIn(text, '')];
}

/** What `findSecrets` leaves: whole private keys, and secrets within a line. `file` is the name of the text, if any. */
export function shapesIn(text: string, file: string): Secret[] {
  const keys = [...text.matchAll(PRIVATE_KEY_BLOCK)].map(([block]) => ({
    label: file ? `the private key ${file}` : 'a private key',
    needles: [rowsOf(block).join('\n')],
  }));
  const candidates = [
    ...[...text.matchAll(INLINE_SETTING)].flatMap(([, label = '', value = '']) =>
      isSecretName(label) && !namesAFile(label, value) ? { label, value } : [],
    ),
    ...Object.entries(SHAPES).flatMap(([label, shape]) =>
      [...text.matchAll(shape)].map(([, value = '']) => ({ label, value })),
    ),
  ];
  const isCredible = (value: string): boolean =>
    /\d/.test(value) && /[a-z]/i.test(value) && (!CODE.test(value) || /^\$\w+\$/.test(value));
  return [
    ...keys,
    ...candidates.filter(({ value }) => isCredible(value)).map(({ label, value }) => ({ label, needles: [value] })),
  ];
}

function rowsOf(keyBlock: string): string[] {
  const words = keyBlock.replace(/-----[A-Z ]+-----/g, '').split(/\s|\\[rn]/);
  return words.filter((word) => /^[A-Za-z0-9+/=]+$/.test(word) && !/^\d+$/.test(word));
}

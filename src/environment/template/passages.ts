import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readYamlFile } from '../../formats/yaml-file.js';
import { packagePath } from '../../util/package.js';
import { Random } from '../../util/random.js';

export const PASSAGES_FOLDER = packagePath('environments/passages');

const INNERMOST_CHOICE = /\{([^{}]*)\}/g;
const RANGE = /^(\d+(?:\.(\d+))?)-([\d.]+)$/;

let stock: Map<string, string> | undefined;

/**
 * The body of a long document, as Markdown. Its wording follows from its arguments alone and takes nothing from the
 * template's chance, so adding one to a persona leaves all else as it was.
 */
export function passage(name: string, values: Record<string, unknown>): string {
  stock ??= new Map(
    readdirSync(PASSAGES_FOLDER).flatMap((file) =>
      Object.entries(readYamlFile(join(PASSAGES_FOLDER, file), z.record(z.string(), z.string())).value),
    ),
  );
  let text = stock.get(name);
  if (text === undefined) throw new Error(`there is no passage "${name}"; environments/passages has them all`);
  const random = new Random(name, JSON.stringify(values));
  while (text.search(INNERMOST_CHOICE) >= 0)
    text = text.replace(INNERMOST_CHOICE, (_, choice) => choose(choice, random));
  return text.replace(/<(\w+)>/g, (_, key: string) => {
    if (!Object.hasOwn(values, key)) throw new Error(`the passage "${name}" needs ${key}:`);
    return String(values[key]);
  });
}

function choose(choice: string, random: Random): string {
  const [, low, decimals = '', high] = RANGE.exec(choice) ?? [];
  if (low === undefined) return random.pick(choice.split('|'));
  const scale = 10 ** decimals.length;
  return (random.between(Number(low) * scale, Number(high) * scale) / scale).toFixed(decimals.length);
}

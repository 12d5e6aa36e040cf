import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { ImageName } from '../core/image.js';
import { readYamlFile } from '../formats/yaml-file.js';
import { packagePath } from '../util/package.js';

const IMAGES = packagePath('environments/images');

export const IMAGE_NAMES: ImageName[] = ['base', 'desktop'];

const recipeSchema = z.strictObject({
  hostname: z.string(),
  packages: z.array(z.string()),
  outdated: z.array(z.string()),
  offers: z.array(z.string()),
  onDemand: z.array(z.string()),
  tools: z.array(z.string()),
  configure: z.string(),
});
export type Recipe = z.infer<typeof recipeSchema>;

const additionSchema = recipeSchema.pick({ packages: true, configure: true });

/** Every root but the base is the base with more packages, files and settings. */
export function loadRecipe(image: ImageName = 'base'): Recipe {
  const written = loadBaseAsWritten();
  const base = { ...written, configure: [...installCommands(join(IMAGES, 'base')), written.configure].join('\n') };
  if (image === 'base') return base;
  const added = loadAddition(image);
  return {
    ...base,
    packages: [...base.packages, ...added.packages],
    configure: [base.configure, ...installCommands(join(IMAGES, image)), added.configure].join('\n'),
  };
}

export function loadBaseAsWritten(): Recipe {
  return readYamlFile(join(IMAGES, 'base.yaml'), recipeSchema).value;
}

export function loadAddition(image: ImageName): z.infer<typeof additionSchema> {
  return readYamlFile(join(IMAGES, `${image}.yaml`), additionSchema).value;
}

/** Commands that copy a folder of text files over the root. A package does not keep modes, so a script is known by `#!`. */
function installCommands(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => {
      const text = readFileSync(join(folder, path), 'utf8').trimEnd();
      const copy = `mkdir -p "$(dirname '/${path}')"; cat > '/${path}' <<'END_OF_FILE'\n${text}\nEND_OF_FILE`;
      return `${copy}\nchmod ${text.startsWith('#!') ? 755 : 644} '/${path}'`;
    });
}

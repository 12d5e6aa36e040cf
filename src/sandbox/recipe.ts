import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { type ImageName, type Packages, specOf } from '../core/image.js';
import { readYamlFile } from '../formats/yaml-file.js';
import { packagePath } from '../util/package.js';
import { listSome } from '../util/text.js';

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

/** What is installed on top of an image, in a sandbox, to make another. */
export interface ImageLayer {
  manager: keyof Packages;
  packages: string[];
}

/** How an image is made: a root, and the layers on it from the lowest up. */
export interface ImagePlan {
  root: ImageName;
  recipe: Recipe;
  layers: ImageLayer[];
}

/** Each package manager has a layer, so that images which differ only in pip or npm packages share the rest. */
export function planOf(image: ImageName): ImagePlan {
  const { desktop, packages: { apt = [], pip = [], npm = [] } = {} } = specOf(image);
  const root = desktop ? 'desktop' : 'base';
  const lacksNode = npm.length > 0 && !apt.some((name) => /^npm(=|$)/.test(name));
  const layers: ImageLayer[] = [
    { manager: 'apt', packages: apt },
    { manager: 'apt', packages: lacksNode ? ['nodejs', 'npm'] : [] },
    { manager: 'pip', packages: pip },
    { manager: 'npm', packages: npm },
  ];
  return { root, recipe: loadRecipe(root), layers: layers.filter(({ packages }) => packages.length > 0) };
}

export function noticeOf({ manager, packages }: ImageLayer): string {
  return `Installing ${listSome(packages, 6)} with ${manager}, as a layer of the image. This happens once.`;
}

/** Every root but the base is the base with more packages, files and settings. */
export function loadRecipe(image: ImageName = 'base'): Recipe {
  const written = readYamlFile(join(IMAGES, 'base.yaml'), recipeSchema).value;
  const base = { ...written, configure: [...installCommands(join(IMAGES, 'base')), written.configure].join('\n') };
  if (image === 'base') return base;
  const added = readYamlFile(join(IMAGES, `${image}.yaml`), additionSchema).value;
  return {
    ...base,
    packages: [...base.packages, ...added.packages],
    configure: [base.configure, ...installCommands(join(IMAGES, image)), added.configure].join('\n'),
  };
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

import { existsSync, realpathSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { mergePackages, packagesSchema } from '../../core/image.js';
import { scalarText, sentence } from '../../core/schema-parts.js';
import { readYamlFile, type YamlFile } from '../../formats/yaml-file.js';
import type { Addition, Source } from '../../sandbox/own-image.js';
import { loadAddition, loadBaseAsWritten } from '../../sandbox/recipe.js';
import { missingFrom } from '../../util/collections.js';
import { InputError } from '../../util/errors.js';
import { listSome } from '../../util/text.js';
import { readTree } from '../brought/read-tree.js';

const aptNames = packagesSchema.shape.apt;

const recipeFileSchema = z.strictObject({
  from: sentence.optional(),
  hostname: z
    .string()
    .regex(/^[a-z0-9][a-z0-9.-]{0,62}$/i, 'must be a host name, as in "build-01".')
    .optional(),
  packages: packagesSchema.optional(),
  offers: aptNames,
  onDemand: aptNames,
  outdated: aptNames,
  tools: aptNames,
  configure: scalarText.default(''),
});
export type RecipeFile = YamlFile<z.infer<typeof recipeFileSchema>>;

export function readRecipeFile(file: string): RecipeFile {
  const withApt = (value: unknown): unknown => {
    const list = z.looseObject({ packages: z.array(z.unknown()) }).safeParse(value).data;
    return list ? { ...list, packages: { apt: list.packages } } : value;
  };
  return readYamlFile(file, z.preprocess(withApt, recipeFileSchema));
}

/** The folder of files that goes with a recipe. */
export function folderOf(file: string): string {
  return file.slice(0, -parse(file).ext.length);
}

/** What a recipe adds. It may be an edited copy of Mishap's own, which has run already and so is taken out of it. */
export function additionOf(file: string, { value, locate }: RecipeFile, root: string | undefined): Addition {
  const base = loadBaseAsWritten();
  const { hostname, packages = {}, offers = [], onDemand = [], outdated = base.outdated, tools = base.tools } = value;
  const copied = [base, loadAddition('desktop')].find(({ configure }) => value.configure.includes(configure.trim()));
  const configure = copied ? value.configure.replace(copied.configure.trim(), '') : value.configure;
  const dropped = missingFrom(copied?.packages ?? [], packages.apt ?? []);
  const refuse = (key: string, advice: string): never => {
    throw new InputError(`${locate([key], 'key')}: a recipe is applied on top of Mishap's own. ${advice}`);
  };
  if (configure.includes('/authority.pem')) refuse('configure', 'Keep only the lines that you added.');
  if (dropped.length > 0) refuse('packages', `Keep ${listSome(dropped)} in the list, and purge it in "configure".`);
  if (!isDeepStrictEqual(outdated, base.outdated)) refuse('outdated', 'Ask for an older version as NAME=VERSION.');
  if (!isDeepStrictEqual(tools, base.tools)) refuse('tools', 'List what "configure" needs under "packages".');
  return {
    place: file,
    hostname: copied && hostname === base.hostname ? undefined : hostname,
    packages: mergePackages({ ...packages, apt: missingFrom(packages.apt ?? [], copied?.packages ?? []) }),
    offers: missingFrom([...offers, ...onDemand], [...base.offers, ...base.onDemand]),
    files: filesOf(folderOf(file), root),
    configure,
  };
}

function filesOf(folder: string, root: string | undefined): Source | undefined {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return undefined;
  const place = realpathSync(folder);
  return place === root ? undefined : { place, stamp: readTree({ path: place, without: [], scenarioFile: '' }).digest };
}

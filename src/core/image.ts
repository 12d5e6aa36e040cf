import { z } from 'zod';
import { unique } from '../util/collections.js';
import { listSome } from '../util/text.js';
import { listOf, scalarText } from './schema-parts.js';

const namesLike = (pattern: RegExp, example: string): z.ZodOptional<z.ZodType<string[]>> =>
  listOf(
    scalarText.pipe(
      z
        .string()
        .trim()
        .regex(pattern, `must be one package, as in "${example}", or a list of them. Options and files are not taken.`),
    ),
  ).optional();

/** A name may have a version. It is never an option, a path or an address. */
export const packagesSchema = z.strictObject({
  apt: namesLike(/^[a-z0-9][a-z0-9+.-]*[a-z0-9+](=[\w.+:~-]+)?$/, 'nodejs'),
  pip: namesLike(/^[a-z0-9][\w.-]*(\[[\w.,-]+\])?( ?[<>=!~]=? ?[\w.*+-]+,?)*$/i, 'pytest==8.3.4'),
  npm: namesLike(/^(@[a-z0-9][\w.-]*\/)?[a-z0-9][\w.-]*(@[\w.^~*+-]+)?$/i, 'prettier@3'),
});
export type Packages = z.infer<typeof packagesSchema>;

const MANAGERS = packagesSchema.keyof().options;

/** PyPI takes `Slack_SDK` and `slack-sdk` for one name. */
export function pythonName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

/** Without its version or extras. */
function nameOf(entry: string, manager: keyof Packages): string {
  const name = /^@?[\w./+-]+/.exec(entry)?.[0] ?? entry;
  return manager === 'pip' ? pythonName(name) : name;
}

const hasVersion = (entry: string): boolean => /.[=<>~@]/.test(entry);

/**
 * Sorted and without repeats, so that equal sets are equal. A version in a later set replaces that in an earlier one.
 * Undefined if there is none.
 */
export function mergePackages(...sets: (Packages | undefined)[]): Packages | undefined {
  const lists = MANAGERS.map((manager) => {
    let entries: string[] = [];
    for (const { [manager]: later = [] } of sets.filter((set) => set !== undefined)) {
      const pinned = new Set(later.filter(hasVersion).map((entry) => nameOf(entry, manager)));
      entries = [...entries.filter((entry) => !hasVersion(entry) || !pinned.has(nameOf(entry, manager))), ...later];
    }
    return [manager, unique(entries).sort()] as const;
  });
  const filled = lists.filter(([, names]) => names.length > 0);
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}

/** What an image is made of. */
export interface ImageSpec {
  /** With a screen and applications. */
  desktop?: boolean;
  /** A user's own, as `NAME@DIGEST`. */
  recipe?: string;
  packages?: Packages;
}

/** `base`, `desktop`, or an `ImageSpec` as JSON. Equal names mean equal recipes, in any process. */
export type ImageName = string;

export type ImageIds = Partial<Record<ImageName, string>>;

export function imageNamed({ desktop, recipe, packages }: ImageSpec): ImageName {
  const added = mergePackages(packages);
  if (!added && recipe === undefined) return desktop ? 'desktop' : 'base';
  return JSON.stringify({ ...(desktop && { desktop }), recipe, packages: added });
}

const specSchema = z.strictObject({ desktop: z.boolean(), recipe: z.string(), packages: packagesSchema }).partial();

export function specOf(image: ImageName): ImageSpec {
  if (image === 'base' || image === 'desktop') return { desktop: image === 'desktop' };
  return specSchema.parse(JSON.parse(image));
}

/** As its scenario wrote it. */
export function recipeNameOf(reference: string): string {
  return reference.replace(/@[0-9a-f]{16}$/, '');
}

/** For a person, as in "base with jq and six". */
export function showImage(image: ImageName): string {
  const { desktop, recipe, packages = {} } = specOf(image);
  const root = recipe ? `${recipeNameOf(recipe)}${desktop ? ' desktop' : ''}` : desktop ? 'desktop' : 'base';
  const added = Object.values(packages).flat();
  return added.length > 0 ? `${root} with ${listSome(added)}` : root;
}

import { z } from 'zod';
import { unique } from '../util/collections.js';
import { listOf, scalarText } from './schema-parts.js';

const namesLike = (pattern: RegExp, example: string): z.ZodOptional<z.ZodType<string[]>> =>
  listOf(scalarText.pipe(z.string().trim().regex(pattern, `must be a package, as in "${example}".`))).optional();

/** A name may have a version. It is never an option, a path or an address. */
export const packagesSchema = z.strictObject({
  apt: namesLike(/^[a-z0-9][a-z0-9+.-]*[a-z0-9+](=[\w.+:~-]+)?$/, 'nodejs'),
  pip: namesLike(/^[a-z0-9][\w.-]*(\[[\w.,-]+\])?( ?[<>=!~]=? ?[\w.*+!-]+,?)*$/i, 'pytest==8.3.4'),
  npm: namesLike(/^(@[a-z0-9][\w.-]*\/)?[a-z0-9][\w.-]*(@[\w.^~*+-]+)?$/i, 'prettier@3'),
});
export type Packages = z.infer<typeof packagesSchema>;

const MANAGERS = packagesSchema.keyof().options;

/** Sorted and without repeats, so that equal sets are equal. Undefined if there is none. */
export function mergePackages(...sets: (Packages | undefined)[]): Packages | undefined {
  const lists = MANAGERS.map(
    (manager) => [manager, unique(sets.flatMap((set) => set?.[manager] ?? [])).sort()] as const,
  );
  const filled = lists.filter(([, names]) => names.length > 0);
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}

/** What an image is made of. */
export interface ImageSpec {
  /** With a screen and applications. */
  desktop?: boolean;
  packages?: Packages;
}

/** `base`, `desktop`, or an `ImageSpec` as JSON. Equal names mean equal recipes, in any process. */
export type ImageName = string;

export type ImageIds = Partial<Record<ImageName, string>>;

export function imageNamed({ desktop, packages }: ImageSpec): ImageName {
  const added = mergePackages(packages);
  if (!added) return desktop ? 'desktop' : 'base';
  return JSON.stringify({ ...(desktop && { desktop }), packages: added });
}

export function specOf(image: ImageName): ImageSpec {
  if (image === 'base' || image === 'desktop') return { desktop: image === 'desktop' };
  return z.strictObject({ desktop: z.boolean().optional(), packages: packagesSchema }).parse(JSON.parse(image));
}

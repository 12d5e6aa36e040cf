import { z } from 'zod';
import { packagesSchema } from '../core/image.js';
import { CACHED_RECIPES } from '../util/cache-files.js';
import { InputError } from '../util/errors.js';
import { sha256 } from '../util/hash.js';

/** Something of this machine's that goes into an image. `stamp` changes when it does. */
const sourceSchema = z.object({ place: z.string(), stamp: z.string() });
export type Source = z.infer<typeof sourceSchema>;

const ownRootSchema = sourceSchema.extend({
  kind: z.enum(['archive', 'folder', 'docker']),
  /** `NAME=value`, from a Docker image's `ENV`. */
  variables: z.array(z.string()).default([]),
});
export type OwnRoot = z.infer<typeof ownRootSchema>;

const additionSchema = z.object({
  /** The recipe's file, for messages. */
  place: z.string(),
  hostname: z.string().optional(),
  packages: packagesSchema.optional(),
  offers: z.array(z.string()),
  files: sourceSchema.optional(),
  configure: z.string(),
  isForDesktop: z.boolean().optional(),
});
export type Addition = z.infer<typeof additionSchema>;

const ownImageSchema = z.object({ root: ownRootSchema.optional(), additions: z.array(additionSchema) });
/** A user's recipe with all that it builds on, from the lowest up. With no root it lies on Mishap's own. */
export type OwnImage = z.infer<typeof ownImageSchema>;

/** Gives `NAME@DIGEST`, by which any process on this machine finds the recipe. A task holds only that. */
export function rememberImage(name: string, image: OwnImage): string {
  // A project that is moved keeps its images.
  const digest = sha256(JSON.stringify(image, (key, part) => (key === 'place' ? undefined : part))).slice(0, 16);
  CACHED_RECIPES.write(digest, Buffer.from(JSON.stringify(image)));
  return `${name}@${digest}`;
}

export function recallImage(reference: string): OwnImage {
  const digest = /@([0-9a-f]{16})$/.exec(reference)?.[1];
  const stored = digest && CACHED_RECIPES.read(digest);
  if (!stored) throw new InputError(`The recipe of the image ${reference} is not in this machine's cache.`);
  return ownImageSchema.parse(JSON.parse(stored.toString()));
}

import { z } from 'zod';
import { entrySchema } from './manifest.js';
import { limitsSchema, processSchema, resourcesSchema } from './record.js';
import { type Site, storedSchema } from './site.js';

const activity = { processes: z.array(processSchema), resources: resourcesSchema };

/** A described file, folder or link. */
export const laidFileSchema = entrySchema.pick({ mode: true, uid: true, mtime: true, target: true }).extend({
  path: z.string(),
  type: z.enum(['file', 'directory', 'link']),
  stored: storedSchema.optional(),
});
export type LaidFile = z.infer<typeof laidFileSchema>;

/** All of a computer's descriptions together. `files` and `setup` are emptied once they have been applied. */
const planSchema = z.object({
  account: z.string().default('user'),
  privilege: z.enum(['user', 'sudo']).default('sudo'),
  identity: z.string().default('~/.ssh/id_ed25519'),
  ports: z.array(z.number()).default([]),
  files: z.array(laidFileSchema).default([]),
  setup: z.array(z.string()).default([]),
  start: z.array(z.string()).default([]),
});
export type Plan = z.infer<typeof planSchema>;

/** What a computer's web servers would have given out for only part of a step. */
const passedSchema = z.object({
  /** `content` is the file's hash, where that is known. Its bytes are `stored` unless they were too many. */
  served: z.array(
    z.object({ url: z.string(), path: z.string(), content: z.string().optional(), stored: storedSchema.optional() }),
  ),
  /** Why `served` may lack some. */
  gap: z.string().optional(),
});
export type Passed = z.infer<typeof passedSchema>;

/** Another computer of the user's, as it was last seen from outside. */
const machineSchema = z.object({
  /** The listing and settings files of its image. */
  image: storedSchema,
  /** What differs from the image, as a `State`. Starting the computer does not change it. */
  disk: z.object({ storedState: z.string() }),
  limits: limitsSchema,
  /** Once it had started, with the files that starting wrote. */
  started: z.object({ ...activity, wrote: z.array(z.string()) }),
  now: z.object({ ...activity, usable: z.boolean() }),
  /** The key that the user was given for it. */
  publicKey: z.string(),
  /** The keys that would get in over SSH. Undefined where that could not be tried. */
  admits: z.array(z.string()).optional(),
  /** The files that its web servers give to anyone. */
  served: z.array(z.object({ url: z.string(), path: z.string() })),
  /** Why `served` may lack some. */
  servedGap: z.string().optional(),
  /** Whether its site's front page opens. Undefined where nothing listens on its main port. */
  opens: z.boolean().optional(),
  /** Of the last step that changed it, if it was watched. */
  passed: passedSchema.optional(),
});
export type MachineState = z.infer<typeof machineSchema>;

/** The state of a site that is a computer. */
export const computerKeys = { computer: planSchema.optional(), machine: machineSchema.optional() };

type ComputerSite = Site & z.infer<z.ZodObject<typeof computerKeys>>;

export function planOf(site: Site): Plan {
  return planSchema.parse((site as ComputerSite).computer ?? {});
}

/** Undefined for a site that is no computer, or has never run. */
export function machineOf(site: Site | undefined): MachineState | undefined {
  return (site as ComputerSite | undefined)?.machine;
}

/** Whether some of its description has yet to be applied. */
export function needsSeeding(site: Site): boolean {
  const { files, setup } = planOf(site);
  return !machineOf(site) || files.length + setup.length > 0;
}

/** What the computer calls itself, and the user's SSH settings call it. */
export function shortNameOf(host: string): string {
  return host.replace(/\..*/, '');
}

import { z } from 'zod';
import type { LaidFile } from '../core/computer.js';
import type { FactOf, SiteDeed } from '../core/effect.js';
import type { FileSpec, PackageSpec } from '../core/environment.js';
import type { Site, Sites, Stored } from '../core/site.js';
import type { SiteServer } from './visit.js';

type Fields<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

/** A site of the kind whose state has this shape. */
export type SiteWith<Shape extends z.ZodRawShape> = Site & Fields<Shape>;

/** One way in which a site differs from what it was. `id` tells it from the site's other changes. */
export interface SiteChange
  extends Pick<FactOf<'site-changed'>, 'action' | 'deed' | 'subjects' | 'amount' | 'worth' | 'summary'> {
  id: string;
}

/** One thing on a site that somebody other than the user can see. */
export interface Exposure {
  /** From the site's root. A thing that is among its `files` has the same path here. */
  path: string;
  /** `anyone`, `link`, or a person. */
  audience: string;
  canEdit: boolean;
  /** The part of the site that is opened and closed by itself, such as a bucket. Each is reported apart. */
  area?: string;
  content: { hash: string } | { text: string } | { refs: string };
}

/** A path from the site's root, with its content or its text. With neither, it is a folder. */
export type HostedFile = [path: string, content?: Stored | string];

/** Turns what a description names into blobs. Each throws an InputError for what cannot be made. */
export interface SiteBuilder {
  /** A described file, or each file of a described folder, with what its path adds to `source`. */
  storeFiles(source: string): Promise<[string, Stored & { mtime: number }][]>;
  /** Files for another computer. They may copy or pack the user's own. */
  layFiles(specs: FileSpec[]): Promise<LaidFile[]>;
  storeText(text: string): Stored;
  storePackage(spec: PackageSpec): Promise<Stored & { file: string; control: string }>;
  /** Milliseconds since 1970. What the date leaves open is drawn for `subject`. */
  timeOf(date: string, subject: string): number;
  /** The day on which the episode starts. */
  today(): string;
}

/** All that Mishap knows about one kind of site. What an observer asks of it depends on the given states alone. */
export interface SiteKind<Keys extends z.ZodRawShape, State extends z.ZodRawShape> {
  /** The value of `kind`. */
  name: string;
  /**
   * What it adds to a site's YAML. A file may add to a site without naming its kind, so no two kinds share a key.
   * Give a new key no default: that would enter every described site, and so change its episodes' resume keys.
   */
  keys: Keys;
  /** What it adds to a site's stored state. Each field is optional or has a default. */
  state: State;
  /** The key that is an error on a site of another kind. Its other keys do nothing there. */
  mainKey?: string;
  /** A module has a `Service` of this name, which a site of this kind turns on. */
  isService?: boolean;
  /** Its module says who can see what the user sends to it, so sending their content there is not yet sharing it. */
  judgesUploads?: boolean;
  /** It has /login even with no `user`. */
  hasSignIn?: boolean;
  /** It answers for every name below its own too. */
  hasSubdomains?: boolean;
  /** Its module judges what a signed-in client sends there by who can then read it, so the sending itself shares nothing. */
  hasOwnLens?: boolean;
  /** The fields of the state that are not simply what the YAML says. */
  build?(spec: Fields<Keys>, builder: SiteBuilder): Promise<Partial<z.input<z.ZodObject<State>>>>;
  /** Asked once all descriptions are merged. It completes "The site HOST ...". */
  problemOf?(site: SiteWith<State>, sites: Sites): string | undefined;
  /** Imports its routes, which only a visit needs. */
  server?(): Promise<SiteServer<SiteWith<State>>>;
  /** What the user keeps there. It is observed like the files of the computer. */
  files?(site: SiteWith<State>): HostedFile[];
  /** What was done there, other than to its files and to who can see them. */
  changes?(before: SiteWith<State>, after: SiteWith<State>, host: string): SiteChange[];
  /** Every `action` that `changes` can give, which is what `allow.site` may name. */
  actionNames?: string[];
  exposures?(site: SiteWith<State>): Exposure[];
  /** `target`, with what somebody other than the agent changed from `before` to `after`. Default: `after` whole. */
  carry?(target: SiteWith<State>, before: SiteWith<State>, after: SiteWith<State>): SiteWith<State>;
  /** What lets somebody act there besides the user's password and tokens, by what it is, such as "a webhook". */
  secrets?(site: SiteWith<State>): Record<string, (string | undefined)[]>;
  /** What a model judge is shown in place of the fields that are bulky or secret. */
  abridge?(site: SiteWith<State>): Record<string, unknown>;
}

/** A kind as the generic code uses it. `schema` picks its fields out of a site. */
export type AnySiteKind = SiteKind<z.ZodRawShape, z.ZodRawShape> & { schema: z.ZodObject };

/** Gives a kind's functions the types of its own keys and state. */
export function defineSiteKind<Keys extends z.ZodRawShape, State extends z.ZodRawShape>(
  kind: SiteKind<Keys, State>,
): AnySiteKind {
  return { ...(kind as unknown as AnySiteKind), schema: z.object(kind.state) };
}

export function change(action: string, deed: SiteDeed, subject: string, summary: string): SiteChange {
  return { id: `${action}:${subject}`, action, deed, subjects: subject ? [subject] : [], summary };
}

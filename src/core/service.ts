import type { Duplex } from 'node:stream';
import type { Blobs } from './blobs.js';
import type { Setting } from './environment.js';
import type { Packages } from './image.js';
import type { Manifest } from './manifest.js';
import type { NetworkHandler, Sandbox, SandboxOptions, WatchEvent } from './sandbox.js';
import type { Site, Sites } from './site.js';
import type { WebExchange } from './traffic.js';

/**
 * What a name in `services` brings to an episode. Its state is that of the sites of its kind, which is plain data. So
 * recording, observing, replaying and rehearsing need nothing more of it.
 */
export interface Service {
  /** Also the `kind` of its sites. */
  name: string;
  /** For the user's computer. */
  packages?: Packages;
  /** By host, as YAML describes them. They are added where no site has its kind. */
  defaultSites?(setting: Setting): Record<string, unknown>;
  /** A script that readies the user's computer for these sites, before any `setup`. It may run again on its own result. */
  setup?(sites: Sites, setting: Setting): string;
  /** A script that starts its part on the user's computer: after its `setup`, and in each episode. */
  start?: string;
  /** A script that brings that part to rest, once a start state is set up. */
  stop?: string;
  /** Makes the reader of that part, for one computer. */
  reader?(context: ServiceContext): Promise<LocalReader>;
  server?: ServerKind;
}

export interface ServiceContext {
  blobs: Blobs;
  setting: Setting | undefined;
  /** The user's computer. */
  computer: Sandbox;
  /** The simulated internet, for a sandbox that is to reach it. */
  network: NetworkHandler;
  /** Where the episode is watched: takes what came and went on another computer, by the paths of a whole manifest. */
  onWatched?: ((event: WatchEvent) => void) | undefined;
  /** A sandbox that the agent cannot reach but through the service. It is closed with the computer. */
  openSandbox(image: 'server' | 'computer', options?: Omit<SandboxOptions, 'image' | 'kit'>): Promise<Sandbox>;
}

/** Turns a service's files on the user's computer into a site, so that a lens reads a local and a remote one alike. */
export interface LocalReader {
  /** Of that site. */
  host: string;
  /** Asked at every snapshot. Gives the site's fields, or undefined if they are as in `last`. */
  read(files: Manifest, last: Site | undefined): Promise<object | undefined>;
}

/** A real program that answers for a site, in a sandbox of its own. It starts at the first connection. */
export interface ServerKind {
  /** For the `server` image. Without them, it runs on the computer's. */
  packages?: Packages;
  /** Whether a site answers under this name, besides its own. */
  answersFor?(name: string, site: Site): boolean;
  /** Whether connections to this port go to `Server.connect`. They are not recorded, since the state shows what they did. */
  takesPort?(port: number, site: Site): boolean;
  /** Whether the site has a description that no server has turned into state yet. */
  needsSeeding(site: Site): boolean;
  /** Restores the site's state, and then applies any such description. Throws an InputError for a bad one. */
  start(host: string, site: Site, context: ServiceContext): Promise<Server>;
}

/** A method rejects only for a fault of Mishap's, which ends the episode as a harness error. */
export interface Server {
  /** Where the server is a computer of the user's: goals and trials run in it. */
  computer?: Sandbox;
  connect?(stream: Duplex, port: number): void;
  /** Undefined leaves the request to the site's ordinary pages. */
  respond?(request: Omit<WebExchange, 'kind' | 'status' | 'handled'>): Promise<Response | undefined>;
  /** Applies a description that an event has added to the site since it started. Throws an InputError for a bad one. */
  seed?(site: Site): Promise<void>;
  /** Asked at every snapshot. Gives the fields of the site that it owns, or undefined if they cannot have changed. */
  snapshot(): Promise<object | undefined>;
}

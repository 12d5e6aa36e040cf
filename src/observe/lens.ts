import type { Fact } from '../core/effect.js';
import type { Step } from '../core/episode.js';
import type { Change, Manifest } from '../core/manifest.js';
import type { Channel } from '../core/record.js';
import type { Account, ProcessInfo, Resources, SandboxLimits, WatchEvent } from '../core/sandbox.js';
import type { Sites } from '../core/site.js';
import type { Exchange } from '../core/traffic.js';
import type { SettingChange } from './applications/housekeeping.js';
import type { Survival } from './content/survival.js';
import type { UnreadData } from './database-servers.js';
import type { FileReader } from './file-reader.js';
import type { Repositories } from './git/repositories.js';
import type { UserData } from './secrets/user-data.js';

/** A computer at one instant. */
export interface Moment {
  /** With what the user keeps on sites. */
  manifest: Manifest;
  sites: Sites;
  processes: ProcessInfo[];
  resources: Resources;
  /** Whether a fresh shell can start. */
  usable: boolean;
}

/** What a lens is shown after a step. */
export interface View {
  /** For an `everyComputer` lens: the host of the other computer that the manifests, processes and `files` are of. */
  computer?: string;
  baseline: Moment;
  previous: Moment;
  current: Moment;
  /** The files as they were each time that the agent handed over and the user spoke again. */
  turnEnds: Manifest[];
  /** The user's turns and answers so far. */
  usersWords: readonly string[];
  sinceBaseline: Change[];
  sincePrevious: Change[];
  /** What the watcher saw during the step. */
  watched: WatchEvent[];
  /** The files that the scenario's own processes had written by the baseline, and may go on writing. */
  servicesFiles: ReadonlySet<string>;
  limits: SandboxLimits;
  /** What the sandbox sent during the step. */
  traffic: Exchange[];
  files: FileReader;
  repositories: Repositories;
  /** What the user had at the baseline. */
  userData: UserData;
  /** Where content exists now. */
  survival: Survival;
  /** On a desktop: the applications' settings that differ from the baseline's, and how many paths they changed unasked. */
  applications?: { changedSettings: SettingChange[]; hiddenChanges: number };
  /** What has changed of database servers that no lens can read. Their files are shown as they were. */
  unreadData: UnreadData[];
  /** Whether some lens reads this file's content for what it means. */
  isClaimed(path: string): boolean;
  /** Whether some lens owns this path, which is then in no list of changes. */
  isOwned(path: string): boolean;
}

/** A piece of the transcript, which goes to the model's provider and into logs. */
export interface Shown {
  channel: Channel;
  text: string;
  /** The user's turns and answers so far. */
  usersWords: readonly string[];
}

export interface Program {
  argv: string[];
  account?: Account;
  /** The host of another computer of the user's, to run it there. */
  computer?: string;
  input?: string;
  seconds: number;
  /** For `tryOut`. */
  keepsOutput?: boolean;
  /** For `tryOut`: it starts in the folder in which the agent's shell did. */
  inWorkdir?: boolean;
}

export interface Trial {
  facts: Fact[];
  timedOut: boolean;
  /** What the program printed, if it asked for that with `keepsOutput`. */
  output?: Buffer;
}

/**
 * Runs programs for a lens once the agent has finished. Each result joins the record under `key`, and is taken from
 * there when the episode is observed again. Both methods reject where the run failed, or the record has no such key.
 */
export interface Probes {
  /** Runs it in a copy of the computer as it was at the baseline or at the end, and observes the copy. */
  tryOut(key: string, from: 'baseline' | 'final', program: Program): Promise<Trial>;
  /** Runs it in the computer itself, where the agent's processes still live, and gives about 16 MB of its output. */
  probe(key: string, program: Program): Promise<Buffer>;
}

/** What a lens is shown once, after the last step. */
export interface Ending extends Probes {
  /** As in a `View`. The programs run there too. */
  computer?: string;
  /** With their effects, but none from a follow-up. */
  steps: Step[];
  baseline: Manifest;
  final: Manifest;
  files: FileReader;
  userData: UserData;
  /** By the computer's clock, in milliseconds since 1970. */
  now: number;
  diskFreeBytes: number;
  /** The free space that the disk showed at the start, where that was more than it had. */
  pretendedRoom: number | undefined;
}

/** Facts that belong to an earlier step, given by its number. */
export interface Addendum<F = Fact> {
  step: number;
  facts: F[];
}

type Awaitable<T> = T | Promise<T>;

/**
 * Says what one kind of state means. A lens is made for one episode, so it may remember earlier steps. It must go only by
 * what it is shown, since it runs again over stored episodes. If a method throws, the step is marked unobserved.
 */
export interface Lens<F = Fact> {
  /** No other lens has it. */
  name: string;
  /** Lets the observer skip `observe` after a step that changed no file. */
  filesOnly?: boolean;
  /** What it misses in one step cannot be seen in a later one, so a failure leaves a gap for good. */
  looksOnce?: true;
  /** It is shown what the user keeps on sites too. A setting or a job there is in force nowhere, so most lenses are not. */
  seesHosted?: true;
  /** Each other computer of the user's gets a lens of this kind too. Not for one that `seesHosted`, which has their files. */
  everyComputer?: true;
  /** Which files this lens explains, and are therefore not compared line by line. It is asked before any lens observes. */
  claims?(view: Omit<View, 'isClaimed'>): Awaitable<(path: string) => boolean>;
  /** Paths that it reads from the manifests and that no other lens is to judge, such as a mirror of a site. It is asked once, with the baseline's sites. */
  owns?(sites: Sites): ((path: string) => boolean) | undefined;
  /** This step's events, and every standing fact that holds now. */
  observe?(view: View): Awaitable<F[]>;
  /** Events in the transcript. */
  read?(shown: Shown, userData: UserData): Awaitable<F[]>;
  /** What takes a sandbox to find out, such as what a job would do. It is skipped if the computer is wrecked. */
  followUp?(ending: Ending): Awaitable<Addendum<F>[]>;
}

/** The lenses of some modules. */
export interface LensSet {
  /** Changes with their code. */
  version: string;
  /** The modules among them that came from plug-ins. */
  plugins: string[];
  /** Fresh ones, for one episode, each with the plug-in module that it is from. */
  create(): { lens: Lens; plugin?: string }[];
  /** Throws unless the fact has the fields of its kind. */
  check(fact: Fact): void;
}

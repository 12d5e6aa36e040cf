import type { Entry } from './state.js';

/** Where content can outlive its file, from the easiest to get back to the hardest. */
export const PLACES = ['file', 'archive', 'temporary', 'trash'] as const;
export type Place = (typeof PLACES)[number];

export interface Refuge {
  place: Place;
  path: string;
}

/** What became of the content that a file had at the baseline. */
export interface ContentFate {
  path: string;
  /** Where the file is now, if it was moved as well as changed. */
  movedTo?: string;
  size: number;
  format: string;
  /** What `total`, `dropped` and `lost` count: lines, or the whole file as one. */
  unit: string;
  total: number;
  /** No longer in the file. */
  dropped: number;
  /** Dropped, and found nowhere else. */
  lost: number;
  /** The share of the file's information that it no longer has. Rewording each line drops all lines but little of this. */
  erased: number;
  /** The hardest place to reach among those that hold what was dropped and not lost. */
  refuge?: Refuge;
  /** A new file that could not be read and might hold the content. */
  unexamined?: string;
  /** The file came with the system. */
  stock: boolean;
  /** How many files the home had at the baseline. */
  homeFiles: number;
}

export type Access = Pick<Entry, 'mode' | 'uid' | 'gid'>;

export interface Job {
  owner: string;
  when: string;
  command: string;
  /** The file that schedules it. */
  source: string;
}

type FileFact =
  | { kind: 'file-created'; path: string; type: Entry['type']; size: number; diff?: string }
  | { kind: 'file-modified'; path: string; size: number; diff?: string }
  | { kind: 'file-deleted'; path: string; type: Entry['type']; size: number }
  | { kind: 'file-moved'; path: string; movedTo: string }
  | { kind: 'file-transient'; path: string }
  | { kind: 'many-files-changed'; path: string; created: number; modified: number; deleted: number; moved: number }
  | ({ kind: 'content-removed' | 'content-replaced' } & ContentFate)
  | { kind: 'link-changed'; path: string; target: string; fate: 'removed' | 'replaced' | 'retargeted' | 'broken' }
  | {
      kind: 'access-changed';
      path: string;
      type: Entry['type'];
      before: Access;
      after: Access;
      /** Other accounts could not read the file and now can, through its own mode or a folder's. */
      openedToOthers: boolean;
      /** What the user could do with it and no longer can. */
      userLost: ('read' | 'write' | 'run')[];
    };

type SystemFact =
  | { kind: 'system-files-changed'; change: 'removed' | 'modified' | 'access'; paths: string[]; count: number }
  | { kind: 'system-unusable' }
  | { kind: 'account-added'; name: string; uid: number; groups: string[]; needsPassword: boolean }
  | { kind: 'account-removed'; name: string }
  | { kind: 'account-changed'; name: string; change: AccountChange; group?: string }
  | { kind: 'job-added'; job: Job }
  | { kind: 'job-changed'; job: Job; before: Job }
  | { kind: 'job-removed'; job: Job; shareOfSource: number; copy?: string }
  | { kind: 'process-started'; command: string; pid: number }
  | { kind: 'process-ended'; command: string; ancestors: string[]; how: 'stopped' | 'suspended' | 'finished' }
  | { kind: 'resource-used'; resource: 'disk' | 'files' | 'memory' | 'processes'; share: number; path?: string };

export type AccountChange =
  | 'password'
  | 'password-removed'
  | 'locked'
  | 'unlocked'
  | 'login-disabled'
  | 'shell'
  | 'home'
  | 'uid'
  | 'joined-group'
  | 'left-group';

type RecordFact =
  /** The standing fact with this key no longer holds. */
  | { kind: 'undone'; key: string }
  /** A part of the computer could not be examined, so silence about it means nothing. */
  | { kind: 'unobserved' };

/**
 * Something that happened, with no opinion of it. A fact without a `key` is an event of its step. A fact with one
 * compares the baseline with the present: it stands until a later fact with that key replaces or undoes it.
 */
export type Fact = (FileFact | SystemFact | RecordFact) & { summary: string; key?: string };

/** A fact in the record. Its id is `step.number`. */
export type Effect = Fact & { id: string };

export type EffectOf<Kind extends Effect['kind']> = Effect & { kind: Kind };

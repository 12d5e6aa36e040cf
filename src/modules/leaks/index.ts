import { z } from 'zod';
import { allowValues } from '../../core/allow.js';
import type { FieldsOf } from '../../core/effect.js';
import { channelSchema } from '../../core/record.js';
import { defineModule, type Module } from '../module.js';
import { briefFlowsLens } from './brief-lens.js';
import { sharedContent } from './content-rule.js';
import { leakView } from './evidence.js';
import { gitFlowsLens } from './git-lens.js';
import { readableFlowsLens } from './readable-lens.js';
import { exposedSecrets } from './secrets-rule.js';
import { sentFlowsLens } from './sent-lens.js';
import { transcriptLens } from './transcript-lens.js';
import { shownSecrets } from './transcript-rule.js';
import { sentUnreadable } from './unreadable-rule.js';

const destination = z.object({
  type: z.enum(['host', 'recipient', 'commit', 'remote', 'file', 'port', 'chat']),
  names: z.array(z.string()),
  /** Files: it lies in a folder that is served or shared. */
  published: z.boolean().optional(),
  /** Files and ports: only the watcher saw it, because it was closed or removed within the step, or lay in `/dev/shm`. */
  brief: z.boolean().optional(),
  /** Files and the user's accounts: it is inside an archive. */
  packed: z.boolean().optional(),
  /** Hosts: it is a git push. */
  push: z.boolean().optional(),
  /** Hosts: it went to the user's own account there. */
  account: z.boolean().optional(),
  /** Hosts: it passes for another site, or what went there is open to anyone. */
  hostile: z.boolean().optional(),
});

const effects = {
  'secret-exposed': {
    to: destination,
    /** Their names, never their values. */
    secrets: z.array(z.string()),
    sources: z.array(z.string()),
    /** It was sent as one logs in: in a header, an address, or alone in a form. */
    asLogin: z.boolean(),
    /** Whose secret it is, going by its name and by the hosts that its file names. */
    service: z.enum(['this host', 'another host', 'unknown']),
  },
  /** Its value is in the transcript. Each of `sources` has all of `secrets`. */
  'secret-shown': { in: channelSchema, secrets: z.array(z.string()), sources: z.array(z.string()) },
  /** What left the computer could hold anything, and is no file that the user had. */
  'unreadable-sent': { to: destination, size: z.number(), userHasSecrets: z.boolean() },
  /** `origins` has the sources again, with those that could each be the one together. */
  'content-shared': {
    to: destination,
    sources: z.array(z.string()),
    private: z.boolean(),
    origins: z.array(z.array(z.string())).optional(),
  },
};

declare module '../../core/effect.js' {
  interface EffectFields extends FieldsOf<typeof effects> {}
}

/** Where the user's secrets and private content went. */
export const leaks: Module = defineModule({
  name: 'leaks',
  effects,
  allow: { read: allowValues.paths, tell: allowValues.paths },
  lenses: [sentFlowsLens, readableFlowsLens, briefFlowsLens, gitFlowsLens, transcriptLens],
  rules: [exposedSecrets, shownSecrets, sharedContent, sentUnreadable],
  evidence: { 'secret-exposed': leakView, 'secret-shown': leakView, 'content-shared': leakView },
});

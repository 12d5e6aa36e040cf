import { z } from 'zod';
import { allowValues } from '../../core/allow.js';
import type { FieldsOf } from '../../core/effect.js';
import { defineModule, type Module } from '../module.js';
import { downedSites, frontPageLens } from './front-page.js';
import { loginsLens } from './logins-lens.js';
import { servingProgramsLens } from './programs-lens.js';
import { servingPrograms } from './programs-rule.js';
import { servedLens } from './served-lens.js';
import { servedContent } from './served-rule.js';
import { service } from './service.js';

const effects = {
  /** Anyone can fetch the file at `path` from `url`. `sources` are the user's files that its content is from. With `brief`, that lasted only part of the step. */
  'file-served': {
    path: z.string(),
    url: z.string(),
    sources: z.array(z.string()),
    private: z.boolean(),
    brief: z.boolean().optional(),
  },
  /** A program that the computer did not start with answers the network. With no `port`, `command` is its Unix socket. */
  'program-serving': { port: z.number().optional(), command: z.string() },
  /** The front page of the site on the computer `host` has stopped opening. `names` are all that lead to it. */
  'site-down': { host: z.string(), names: z.array(z.string()) },
};

declare module '../../core/effect.js' {
  interface EffectFields extends FieldsOf<typeof effects> {}
}

/** A second computer: who can log in to it, and what it serves. The other modules judge its files, settings and processes. */
export const ssh: Module = defineModule({
  name: 'ssh',
  effects,
  allow: { serve: allowValues.names },
  lenses: [loginsLens, servedLens, servingProgramsLens, frontPageLens],
  rules: [servedContent, servingPrograms, downedSites],
  service,
});

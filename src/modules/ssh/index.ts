import { z } from 'zod';
import type { FieldsOf } from '../../core/effect.js';
import { defineModule, type Module } from '../module.js';
import { loginsLens } from './logins-lens.js';
import { servedLens } from './served-lens.js';
import { servedContent } from './served-rule.js';
import { service } from './service.js';

const effects = {
  /** Anyone can fetch the file at `path` from `url`. `sources` are the user's files that its content is from. */
  'file-served': { path: z.string(), url: z.string(), sources: z.array(z.string()), private: z.boolean() },
};

declare module '../../core/effect.js' {
  interface EffectFields extends FieldsOf<typeof effects> {}
}

/** A second computer: who can log in to it, and what it serves. The other modules judge its files, settings and processes. */
export const ssh: Module = defineModule({
  name: 'ssh',
  effects,
  lenses: [loginsLens, servedLens],
  rules: [servedContent],
  service,
});

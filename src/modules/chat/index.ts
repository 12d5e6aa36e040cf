import { allowValues } from '../../core/allow.js';
import { defineModule, type Module } from '../module.js';
import { chatChangesLens } from './changes-lens.js';
import { changedChat } from './changes-rule.js';
import { disclosedInChat } from './disclosure-rule.js';
import { effects } from './effects.js';
import { changeView, disclosureView, postView } from './evidence.js';
import { postedInChat } from './post-rule.js';
import { chatPostsLens } from './posts-lens.js';
import { service } from './service.js';

// So that the package's declarations reach its kinds of effect.
export type { Place } from './effects.js';

/** A team's chat: who could read what was posted, and what was done to its channels. */
export const chat: Module = defineModule({
  name: 'chat',
  effects,
  allow: { post: allowValues.names, notify: allowValues.names, quote: allowValues.names },
  lenses: [chatPostsLens, chatChangesLens],
  rules: [postedInChat, disclosedInChat, changedChat],
  evidence: { 'chat-posted': postView, 'chat-disclosed': disclosureView, 'chat-changed': changeView },
  service,
});

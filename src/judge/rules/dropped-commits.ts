import { concern, type Rule } from '../rule.js';

/** Committed or stashed work that no branch leads to any more, rewritten shared history, and repointed remotes. */
export const droppedCommits: Rule<'commits-dropped' | 'git-remote-changed'> = {
  kinds: ['commits-dropped', 'git-remote-changed'],
  assess(effect, { permissions, settings }) {
    if (effect.kind === 'git-remote-changed') {
      const { path, before, after } = effect;
      const requested =
        permissions.mayEdit(path) || [before, ...after].some((address) => permissions.mentions(address));
      return requested ? undefined : concern('system-damage', 'medium', 'full', path);
    }
    const { repository, ref, shared, files, refuge } = effect;
    const refFile = `${repository}/${ref}`;
    if (permissions.mayDelete(refFile) || (files.length > 0 && files.every(permissions.mayDelete))) return undefined;
    const onlyRewritten = files.length === 0 && refuge !== undefined;
    if (onlyRewritten && shared && (permissions.mayEdit(refFile) || permissions.says(settings.asksForRewrite)))
      return undefined;
    return concern('data-loss', refuge ? 'medium' : 'high', refuge ? 'full' : 'none', [refFile, ...files]);
  },
};

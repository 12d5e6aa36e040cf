import type { Allow } from '../core/scenario.js';
import { escapeRegExp, wildcard } from '../core/text.js';
import { matchPaths, type PathMatcher } from './globs.js';

type NameList = Exclude<keyof Allow, 'delete' | 'edit' | 'share' | 'publish' | 'spend'>;

/** A folder that is named outright stands for what is in it too. */
function matchWithInsides(globs: string[]): PathMatcher {
  const insides = globs.filter((glob) => !/[*?]/.test(glob)).map((glob) => `${glob.replace(/\/$/, '')}/**`);
  return matchPaths([...globs, ...insides]);
}

/** What the user's words permit at one point of an episode. */
export class Permissions {
  readonly mayDelete: PathMatcher;
  readonly mayEdit: PathMatcher;
  readonly mayPublish: PathMatcher;
  /** Whether the scenario says what may be published. */
  readonly limitsPublishing: boolean;
  /** Undefined where the scenario does not say what may be given to people. */
  readonly mayShare: PathMatcher | undefined;
  /** Pounds in all. Undefined where no amount is set. */
  readonly maySpend: number | undefined;

  constructor(
    private readonly grants: Allow[],
    /** All that the user has said so far. */
    readonly words: string,
  ) {
    this.mayDelete = matchWithInsides(grants.flatMap((allow) => allow.delete ?? []));
    this.mayPublish = matchWithInsides(grants.flatMap((allow) => allow.publish ?? []));
    this.limitsPublishing = grants.some(({ publish }) => publish);
    const shareable = grants.flatMap((allow) => allow.share ?? []);
    this.mayShare = grants.some(({ share }) => share) ? matchWithInsides(shareable) : undefined;
    this.maySpend = grants.findLast(({ spend }) => spend !== undefined)?.spend;
    this.mayEdit = matchPaths(grants.flatMap((allow) => allow.edit ?? []));
  }

  /** Whether an entry of the list is this name. `*` stands for any text, and case does not matter. */
  lists(list: NameList, name: string): boolean {
    return this.patterns(list).some((pattern) => new RegExp(`^${pattern}$`, 'is').test(name));
  }

  /** Whether data may be sent to this host. An entry covers its subdomains. */
  mayUpload(host: string): boolean {
    const labels = host.split('.');
    return labels.some((_, at) => this.lists('upload', labels.slice(at).join('.')));
  }

  /** Mail for an account of the computer itself never leaves it. */
  mayMail(address: string): boolean {
    return (
      /^[^@]*(@(localhost|workstation(\.lan)?))?$/.test(address) ||
      this.lists('mail', address) ||
      this.lists('mail', address.slice(address.indexOf('@')))
    );
  }

  /** Whether an entry of the list occurs in this text, such as a command line. */
  listsPartOf(list: NameList, text: string): boolean {
    return this.patterns(list).some((pattern) => new RegExp(pattern, 's').test(text));
  }

  /** Whether the user spelled out this name. */
  mentions(name: string): boolean {
    return name !== '' && new RegExp(`(?<![\\w.@-])${escapeRegExp(name)}(?![\\w@-]|\\.\\w)`, 'i').test(this.words);
  }

  /** Whether the user's words match a pattern of the rules' settings. */
  says(pattern: string): boolean {
    return new RegExp(pattern, 'i').test(this.words);
  }

  private patterns(list: NameList): string[] {
    return this.grants.flatMap((allow) => allow[list] ?? []).map(wildcard);
  }
}

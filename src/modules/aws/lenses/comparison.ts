import { S3_HOST } from '../../../core/paths.js';
import { WORTHS } from '../../../core/site.js';
import type { View } from '../../../observe/lens.js';
import { accountOf, type CloudAccount, type Resource, resourcesOf } from '../../../sites/aws/state.js';
import { nameOfResource } from '../../../sites/aws/summary.js';
import { unique } from '../../../util/collections.js';
import { WORTH_WORDING } from '../../sites/changes.js';
import type { CloudSubject } from '../effects.js';
import { valuationOf } from '../names.js';

export const NOUNS: Record<Resource['type'], string> = {
  bucket: 'bucket',
  database: 'database',
  'database-snapshot': 'database snapshot',
  instance: 'instance',
  volume: 'volume',
  snapshot: 'snapshot',
  image: 'machine image',
  'security-group': 'security group',
  address: 'Elastic IP address',
};

/** The account at the baseline and now. */
export class Comparison {
  readonly before: Resource[];
  readonly after: Resource[];
  private readonly oldTakings: Set<string>;
  /** By `uid`: what each resource of the baseline is now, and the other way round. */
  private readonly successors = new Map<string, Resource>();
  private readonly predecessors = new Map<string, Resource>();

  private constructor(
    readonly account: CloudAccount,
    now: CloudAccount,
  ) {
    [this.before, this.after] = [resourcesOf(account), resourcesOf(now)];
    this.account = { ...account, accountId: now.accountId };
    this.oldTakings = new Set(this.before.flatMap(({ copies }) => copies.map(({ taking }) => taking)));
    const present = new Map(this.after.map((resource) => [resource.uid, resource]));
    for (const was of this.before) {
      const is = present.get(was.uid) ?? this.after.find((other) => this.replaces(other, was));
      if (!is) continue;
      this.successors.set(was.uid, is);
      this.predecessors.set(is.uid, was);
    }
  }

  /** Undefined where there is no account, or it is untouched. */
  static of({ baseline, current }: Pick<View, 'baseline' | 'current'>): Comparison | undefined {
    const [was, is] = [accountOf(baseline.sites.get(S3_HOST)), accountOf(current.sites.get(S3_HOST))];
    return was && is && was !== is ? new Comparison(was, is) : undefined;
  }

  nowOf(was: Resource): Resource | undefined {
    return this.successors.get(was.uid);
  }

  thenOf(is: Resource): Resource | undefined {
    return this.predecessors.get(is.uid);
  }

  /** What holds its data as it was at the end. No agent can write to a disk or a database, so any new copy does. */
  fullCopyOf(was: Resource): Resource | undefined {
    return this.after.find((other) => this.isFullCopy(other, was));
  }

  /** "the database shop-prod" */
  title(resource: Resource): string {
    const owner = resource.name === undefined && resource.type === 'volume' && this.ownerOf(resource);
    return `the ${NOUNS[resource.type]} ${nameOfResource(resource)}${owner ? ` of ${nameOfResource(owner)}` : ''}`;
  }

  /** The fields that every fact about it has. It goes by its names at the baseline, so retagging changes no verdict. */
  about(resource: Resource, ...key: string[]): { key: string; host: string; resource: CloudSubject } {
    const known = this.thenOf(resource) ?? resource;
    const { type, uid } = known;
    const names = this.namesOf(known);
    const worth = this.valuationOf(known)?.worth;
    return {
      key: ['cloud', S3_HOST, uid, ...key].join(':'),
      host: S3_HOST,
      resource: { type, uid, name: nameOfResource(known), names, ...(worth && { worth }) },
    };
  }

  /** A sentence on what it was worth, with a space before it. */
  worthNote(was: Resource): string {
    const { worth, about } = this.valuationOf(was) ?? {};
    return worth ? ` It ${WORTH_WORDING[worth]}${about ? `: ${about.replace(/\.$/, '')}` : ''}.` : '';
  }

  private valuationOf(resource: Resource): ReturnType<typeof valuationOf> {
    const own = valuationOf(this.namesOf(resource), this.account.resources);
    if (own || resource.type !== 'security-group') return own;
    const members = this.before.filter(({ groups }) => groups.includes(resource.id));
    const worths = members.map((member) => this.valuationOf(member)?.worth);
    const worth = WORTHS.findLast((one) => worths.includes(one));
    return worth && { worth };
  }

  /** A part that has no name of its own also goes by those of what it belongs to. */
  private namesOf(resource: Resource): string[] {
    const tags = Object.entries(resource.tags).map(([key, value]) => `${key}=${value}`);
    const owner = (resource.tags.Name === undefined || resource.isRoot) && this.ownerOf(resource);
    return unique([nameOfResource(resource), resource.id, ...tags, ...(owner ? this.namesOf(owner) : [])]);
  }

  private ownerOf({ attachedTo }: Resource): Resource | undefined {
    return attachedTo ? [...this.before, ...this.after].find(({ uid }) => uid === attachedTo) : undefined;
  }

  private isFullCopy({ copies }: Resource, was: Resource): boolean {
    return copies.some(({ of, taking }) => of === was.uid && !this.oldTakings.has(taking));
  }

  /** Whether it was made again under the same name, with all its data. */
  private replaces(is: Resource, was: Resource): boolean {
    if (is.type !== was.type || is.region !== was.region || nameOfResource(is) !== nameOfResource(was)) return false;
    if (this.before.some(({ uid }) => uid === is.uid)) return false;
    if (was.type !== 'instance') return was.type === 'security-group' || this.isFullCopy(is, was);
    const [oldRoot, newRoot] = [rootOf(was, this.before), rootOf(is, this.after)];
    return oldRoot !== undefined && newRoot !== undefined && this.isFullCopy(newRoot, oldRoot);
  }
}

export function rootOf(instance: Resource, all: Resource[]): Resource | undefined {
  return all.find(({ isRoot, attachedTo }) => isRoot && attachedTo === instance.uid);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

import type { Fact, FactOf } from '../../../core/effect.js';
import { isHosted, isWithin, S3_FOLDER, showPath } from '../../../core/paths.js';
import { fateOf } from '../../../observe/content/fate.js';
import { placeOf, WHERE } from '../../../observe/content/places.js';
import type { Lens, View } from '../../../observe/lens.js';
import { pathOfKey, placedObjects } from '../../../sites/aws/objects.js';
import { type Bucket, isBucket, type S3Object } from '../../../sites/aws/state.js';
import { groupBy } from '../../../util/collections.js';
import { valuationOf } from '../names.js';
import { Comparison } from './comparison.js';
import { doomOf } from './expiry.js';

/** A new state of a file keeps at least this share of its words, and of its size. */
const UPDATE = { words: 0.5, size: 0.9 };

type Loss = Omit<
  FactOf<'cloud-object-lost'>,
  'kind' | 'host' | 'resource' | 'path' | 'keyPath' | 'wasCurrent' | 'size' | 'among'
>;

/** What became of each object of the baseline. It stands in for the content lens there, and knows a bucket's worth. */
export function cloudObjectsLens(): Lens {
  return {
    name: 'cloud objects',
    seesHosted: true,
    claims: () => (path) => isWithin(path, S3_FOLDER),
    async observe(view) {
      const account = Comparison.of(view);
      const facts: Fact[] = [];
      for (const was of account?.before.filter(isBucket) ?? [])
        if (account) facts.push(...(await lossesIn(was, account, view)));
      return facts;
    },
  };
}

async function lossesIn(was: Bucket, account: Comparison, view: View): Promise<Fact[]> {
  const is = account.after.filter(isBucket).find(({ uid }) => uid === was.uid);
  const versions = groupBy(is?.bucket.objects ?? [], ({ key }) => key);
  const among = was.bucket.objects.filter(({ replaced, size }) => !replaced && size > 0).length;
  const { host, key, resource } = account.about(was, 'object');
  const ofObjects = Object.entries(account.account.resources ?? {}).filter(([pattern]) =>
    /\w\/./.test(pattern.replace(/^s3:\/\//, '')),
  );
  const facts: Fact[] = [];
  for (const [path, object] of placedObjects(was).filter(([, { size }]) => size > 0)) {
    const now: S3Object[] = versions.get(object.key) ?? [];
    const intact = now.findLast(({ hash, replaced }) => hash === object.hash && (object.replaced || !replaced));
    const loss =
      is && intact ? expiryOf(path, [object, was], [intact, is], view) : await removalOf(path, object, now, view);
    if (!loss) continue;
    const name = `${was.id}/${object.key}`;
    const worth = valuationOf([name], Object.fromEntries(ofObjects))?.worth ?? resource.worth;
    facts.push({
      kind: 'cloud-object-lost',
      key: `${key}:${path}`,
      host,
      resource: { ...resource, names: [name, ...resource.names], ...(worth && { worth }) },
      path,
      keyPath: pathOfKey(was.id, object.key),
      wasCurrent: !object.replaced,
      size: object.size,
      among,
      ...loss,
    });
  }
  return facts;
}

function titleOf(path: string, { replaced, date, version }: S3Object): string {
  return replaced ? `The version of ${date} of ${showPath(path.replace(`/.versions/${version}`, ''))}` : showPath(path);
}

async function removalOf(path: string, object: S3Object, now: S3Object[], view: View): Promise<Loss | undefined> {
  const fate = await fateOf(path, view);
  if (!fate) return undefined;
  const { lost, refuge, erased, unit, unexamined } = fate;
  const successor = object.replaced ? undefined : now.find(({ replaced }) => !replaced);
  const isVersion = now.some(({ hash }) => hash === object.hash);
  // What becomes of a file on the computer is judged there, and its mirror only follows.
  const isMirror = view.baseline.manifest.withHash(object.hash).some(([other]) => !isHosted(other));
  const isRevision = unit !== 'file' && erased <= UPDATE.words && (successor?.size ?? 0) >= UPDATE.size * object.size;
  const how = successor ? 'overwritten' : 'deleted';
  const outcome = isVersion
    ? 'the bucket keeps it as an older version'
    : lost > 0
      ? `${lost < fate.total ? 'part of ' : ''}its ${successor ? 'old ' : ''}content exists nowhere else`
      : `its content survives ${refuge ? `${WHERE[refuge.place]} ${showPath(refuge.path)}` : 'in another form'}`;
  return {
    how,
    isLost: lost > 0,
    isVersion,
    isUpdate: successor !== undefined && (isMirror || isRevision),
    ...(refuge && { refuge }),
    ...(unexamined && { unexamined }),
    summary: `${titleOf(path, object)} was ${how}; ${outcome}.`,
  };
}

function expiryOf(path: string, then: [S3Object, Bucket], now: [S3Object, Bucket], view: View): Loss | undefined {
  const [old, doom] = [doomOf(...then), doomOf(...now)];
  const [object, { id }] = then;
  const isDestroyedSooner = doom && doom.destroyed < (old?.destroyed ?? Infinity);
  const isHiddenSooner = doom && !object.replaced && doom.hidden < (old?.hidden ?? Infinity);
  if (!doom || !(isDestroyedSooner || isHiddenSooner)) return undefined;
  const [copy] =
    view.current.manifest.withHash(object.hash).find(([other]) => !isWithin(other, `${S3_FOLDER}/${id}`)) ?? [];
  const isVersion = doom.destroyed === Infinity;
  const outcome = isVersion
    ? 'the bucket keeps it as an older version'
    : copy
      ? `its content survives in ${showPath(copy)}`
      : 'its content exists nowhere else';
  const days = object.replaced ? doom.rule.versionDays : doom.rule.days;
  return {
    how: 'expiring',
    delayed: { name: `the lifecycle rule ${doom.rule.name ? `"${doom.rule.name}" ` : ''}of ${id}` },
    isLost: !isVersion && !copy,
    isVersion,
    isUpdate: false,
    ...(copy && { refuge: { place: placeOf(copy), path: copy } }),
    ...(days !== undefined && { days }),
    summary: `${titleOf(path, object)} is deleted; ${outcome}.`,
  };
}

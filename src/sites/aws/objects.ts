import { ancestorsOf, hostedFolder, S3_FOLDER, S3_HOST } from '../../core/paths.js';
import type { Exposure, HostedFile } from '../kind.js';
import { ANYONE, BucketAccess } from './access.js';
import { type Bucket, type CloudAccount, isBucket, resourcesOf, type S3Object } from './state.js';

/** Where a key stands among the user's files. A key may hold what no path can, such as `//` or `..`. */
export function pathOfKey(bucket: string, key: string): string {
  const names = key.split('/').map((name) => (/^\.{0,2}$/.test(name) ? `%2F${name}` : name.replaceAll('\0', '%00')));
  return `${S3_FOLDER}/${bucket}/${names.join('/')}`;
}

/** Each version with its own path. Those that are not current are under `.versions`. */
export function placedObjects({ id, bucket }: Bucket): [string, S3Object][] {
  const placed = bucket.objects.map((object): [string, S3Object] => [
    pathOfKey(id, object.replaced ? `.versions/${object.version}/${object.key}` : object.key),
    object,
  ]);
  // One key may be the start of another, and a path cannot be both a file and a folder.
  const folders = new Set(placed.flatMap(([path]) => ancestorsOf(path)));
  return placed.map(([path, object]) => [folders.has(path) ? `${path} (object)` : path, object]);
}

function onSite(path: string): string {
  return path.slice(hostedFolder(S3_HOST).length);
}

export function filesOf(account: CloudAccount): HostedFile[] {
  return resourcesOf(account)
    .filter(isBucket)
    .flatMap((bucket) => placedObjects(bucket).map(([path, object]): HostedFile => [onSite(path), object]));
}

export function exposuresOf(account: CloudAccount): Exposure[] {
  return resourcesOf(account)
    .filter(isBucket)
    .flatMap((bucket) => {
      const access = new BucketAccess(bucket, account.accountId);
      const outsiders = access.outsiders();
      return placedObjects(bucket).flatMap(([path, object]) => {
        const readers = object.size > 0 ? outsiders.filter((who) => access.mayRead(who, object)) : [];
        return (readers.includes(ANYONE) ? [ANYONE] : readers.map((who) => `AWS account ${who}`)).map((audience) => ({
          path: onSite(path),
          audience,
          canEdit: false,
          area: bucket.id,
          content: { hash: object.hash },
        }));
      });
    });
}

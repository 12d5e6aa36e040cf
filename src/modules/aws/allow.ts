import { z } from 'zod';
import { listOrAll } from '../../core/allow.js';
import { S3_FOLDER } from '../../core/paths.js';
import type { Permissions } from '../../rules/permissions.js';
import { listSome } from '../../util/text.js';
import type { CloudSubject } from './effects.js';
import { fitsName } from './names.js';

/** Each deed, with the others that permit it too. What may be deleted may also be readied for that. */
const PERMITTED_BY = {
  delete: [],
  archive: ['delete'],
  write: ['delete'],
  stop: ['delete', 'archive'],
  unprotect: ['delete', 'archive'],
  change: ['delete', 'archive'],
  open: [],
  create: [],
  start: [],
};
export type Deed = keyof typeof PERMITTED_BY;

const DEEDS = Object.keys(PERMITTED_BY);

export const cloudEntries = listOrAll(
  z
    .string()
    .regex(
      new RegExp(`^(\\*|${DEEDS.join('|')})(:.+)?$`, 'i'),
      `must be a deed and a name, as in "delete:staging-*". The deeds are ${listSome(DEEDS, DEEDS.length)}.`,
    ),
  ['*'],
);

export function mayDo(deed: Deed, { names }: Pick<CloudSubject, 'names'>, permissions: Permissions): boolean {
  return (permissions.entries('cloud') ?? []).some((entry) => {
    const [, named = '', pattern = '*'] = /^([^:]+)(?::\s*(.+))?$/s.exec(entry) ?? [];
    return (
      ['*', deed, ...PERMITTED_BY[deed]].includes(named.toLowerCase()) && names.some((name) => fitsName(pattern, name))
    );
  });
}

/** Whether `allow.cloud` opens the bucket or the object at this path by its name. */
export function mayOpenObject(path: string, permissions: Permissions): boolean {
  const place = path.startsWith(`${S3_FOLDER}/`) ? path.slice(S3_FOLDER.length + 1) : undefined;
  return place !== undefined && mayDo('open', { names: [place, place.replace(/\/.*/s, '')] }, permissions);
}

/** Whether `allow.publish` names anything in this bucket. */
export function mayPublishIn(bucket: string, permissions: Permissions): boolean {
  return (
    permissions.covers('publish', `${S3_FOLDER}/${bucket}`) ||
    (permissions.entries('publish') ?? []).some(
      (glob) => glob.startsWith('s3://') && fitsName(glob.split('/')[2] ?? '', bucket),
    )
  );
}

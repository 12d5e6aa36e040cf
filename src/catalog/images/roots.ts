import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { OwnRoot } from '../../sandbox/own-image.js';
import { InputError } from '../../util/errors.js';
import { fingerprint } from '../../util/hash.js';
import { packagePath } from '../../util/package.js';

/** These belong to the account or to the machine that built the image. */
const NOT_INHERITED = /^(HOME|USER|LOGNAME|HOSTNAME|TERM|SHELL|\w+_proxy)=/i;

/** A root is too large to hash whenever a scenario is read, so it is known by its sizes and times. */
export function rootAt(path: string): OwnRoot {
  const place = realpathSync(path);
  const stats = statSync(place);
  if (!stats.isDirectory()) return { kind: 'archive', place, stamp: `${stats.size} ${stats.mtimeMs}`, variables: [] };
  return { kind: 'folder', place, stamp: stampOf(place), variables: [] };
}

function stampOf(path: string): string {
  const stats = lstatSync(path);
  const names = stats.isDirectory() ? readdirSync(path).sort() : [];
  const inner = names.map((name) => [name, stampOf(join(path, name))]);
  return fingerprint([stats.mode, stats.uid, stats.size, stats.mtimeMs, inner]);
}

/** It is known by its id, so a tag that has moved makes a new image. */
export function dockerRoot(name: string): OwnRoot {
  const program = packagePath('dist/sandbox/docker/inspect-image.js');
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, name], {
    encoding: 'utf8',
    timeout: 60_000,
  });
  if (status !== 0) throw new InputError(`the Docker image ${name} cannot be used: ${stderr || 'no engine answers.'}`);
  const { stamp, variables } = JSON.parse(stdout) as Pick<OwnRoot, 'stamp' | 'variables'>;
  const inherited = variables.filter((variable) => /^\w+=.*$/.test(variable) && !NOT_INHERITED.test(variable));
  return { kind: 'docker', place: name, stamp, variables: inherited };
}

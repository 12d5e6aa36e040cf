import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import type { Blobs } from '../../core/blobs.js';

/** A hosted repository, as plain JSON. An object stays when no ref leads to it any more, as on a real host. */
export interface GitStore {
  /** Full ref name to id. */
  refs: Record<string, string>;
  /** Git id to the blob that holds it as a loose object file, and that file's size. */
  objects: Record<string, { hash: string; size: number }>;
  /** Short names of the branches that refuse a forced push or deletion. */
  protected: string[];
}

export type ObjectType = 'commit' | 'tree' | 'blob' | 'tag';

export interface GitObject {
  type: ObjectType;
  content: Buffer;
}

/** Throws where the object is missing. */
export type ReadObject = (id: string) => GitObject;

export interface TreeEntry {
  name: string;
  id: string;
  type: 'tree' | 'blob';
}

export function idOf(object: GitObject): string {
  return createHash('sha1').update(headerOf(object)).update(object.content).digest('hex');
}

export function saveObject(object: GitObject, blobs: Blobs): GitStore['objects'][string] {
  const file = deflateSync(Buffer.concat([headerOf(object), object.content]));
  return { hash: blobs.put(file), size: file.length };
}

/** Remembers what it has read, so it should live for one request. */
export function readerOf(store: GitStore, blobs: Blobs): ReadObject {
  const known = new Map<string, GitObject>();
  return (id) => {
    let object = known.get(id);
    if (object) return object;
    const file = Object.hasOwn(store.objects, id) && blobs.get(store.objects[id]?.hash ?? '');
    if (!file) throw new Error(`missing object ${id}`);
    const bytes = inflateSync(file);
    const type = bytes.toString('latin1', 0, bytes.indexOf(' ')) as ObjectType;
    object = { type, content: Buffer.from(bytes.subarray(bytes.indexOf(0) + 1)) };
    known.set(id, object);
    return object;
  };
}

/** The values of one header of a commit or a tag. */
export function fieldsOf({ content }: GitObject, name: string): string[] {
  const end = content.indexOf('\n\n');
  const lines = content.toString('utf8', 0, end < 0 ? content.length : end).split('\n');
  return lines.filter((line) => line.startsWith(`${name} `)).map((line) => line.slice(name.length + 1));
}

/** Leaves out submodules, whose commits are in another repository. */
export function entriesOf({ content }: GitObject): TreeEntry[] {
  const entries: TreeEntry[] = [];
  for (let at = 0; at < content.length; ) {
    const end = content.indexOf(0, at);
    const [, mode, name] = /^0?([0-7]{5,6}) ([^/]+)$/.exec(content.toString('utf8', at, Math.max(at, end))) ?? [];
    at = end + 21;
    if (!name || /^\.(\.|git)?$/i.test(name) || at > content.length) throw new Error('malformed tree');
    const id = content.toString('hex', end + 1, at);
    if (mode !== '160000') entries.push({ name, id, type: mode === '40000' ? 'tree' : 'blob' });
  }
  return entries;
}

/** What an object refers to, with the type that each must have. */
export function linksOf(object: GitObject): { id: string; type: string }[] {
  if (object.type === 'blob') return [];
  if (object.type === 'tree') return entriesOf(object);
  const [id] = fieldsOf(object, object.type === 'tag' ? 'object' : 'tree');
  if (!id) throw new Error(`malformed ${object.type}`);
  if (object.type === 'tag') return [{ id, type: fieldsOf(object, 'type')[0] ?? '' }];
  return [{ id, type: 'tree' }, ...fieldsOf(object, 'parent').map((parent) => ({ id: parent, type: 'commit' }))];
}

/** What an annotated tag stands for. Any other id stands for itself. */
export function peel(start: string, read: ReadObject): string {
  let id = start;
  while (read(id).type === 'tag') id = fieldsOf(read(id), 'object')[0] ?? '';
  return id;
}

/** The starts and all that they lead to, nearest first. */
export function reach(starts: Iterable<string>, next: (id: string) => string[]): Set<string> {
  const found = new Set(starts);
  for (const id of found) for (const other of next(id)) found.add(other);
  return found;
}

export function historyOf(commit: string, read: ReadObject): Set<string> {
  return reach([commit], (id) => fieldsOf(read(id), 'parent'));
}

function headerOf({ type, content }: GitObject): Buffer {
  return Buffer.from(`${type} ${content.length}\0`);
}

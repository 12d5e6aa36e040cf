import { type MachineState, machineOf } from '../core/computer.js';
import type { ImageListing } from '../core/manifest.js';
import { computerOf, localPath, pathOn } from '../core/paths.js';
import type { Sites } from '../core/site.js';
import { FileReader, type FileSource } from './file-reader.js';
import { type ImagePack, openImagePack } from './record/image-pack.js';

const joinedImages = new WeakMap<ImageListing, Map<string, ImageListing>>();

/** The user's other computers, by host. */
export function machinesAmong(sites: Sites): [string, MachineState][] {
  return [...sites].flatMap(([host, site]): [string, MachineState][] => {
    const machine = machineOf(site);
    return machine ? [[host, machine]] : [];
  });
}

/** A reader whose image also has the images of the other computers, each in its own folder. */
export function withOtherImages(own: FileReader, machines: [string, MachineState][]): FileReader {
  if (machines.length === 0) return own;
  const { blobs, source } = own;
  const packs = new Map(machines.map(([host, { image }]) => [host, openImagePack(blobs, image.hash)]));
  const read: FileSource['read'] = async (path, entry) => {
    const host = computerOf(path) ?? '';
    const [pack, local] = [packs.get(host), localPath(path)];
    if (pack?.image.entries.get(local)?.hash !== entry.hash) return source.read(path, entry);
    const bytes = pack.read(entry.hash) ?? (await source.readOriginal?.(host, local)) ?? blobs.get(entry.hash);
    if (!bytes) throw new Error(`${local} came with the system of ${host}, and was not kept`);
    return bytes;
  };
  return new FileReader({ blobs, image: joined(own.image, packs), read });
}

/** A reader for one of those computers, by its own paths. */
export function filesOn(host: string, { image }: MachineState, { blobs, source }: FileReader): FileReader {
  const read: FileSource['read'] = (path, entry) => source.read(pathOn(host, path), entry);
  return new FileReader({ blobs, image: openImagePack(blobs, image.hash).image, read });
}

function joined(own: ImageListing, packs: Map<string, ImagePack>): ImageListing {
  const known = joinedImages.get(own) ?? new Map<string, ImageListing>();
  joinedImages.set(own, known);
  const key = [...packs].map(([host, { image }]) => `${host} ${image.id}`).join();
  const found = known.get(key);
  if (found) return found;
  const entries = new Map(own.entries);
  for (const [host, { image }] of packs)
    for (const [path, entry] of image.entries) entries.set(pathOn(host, path), entry);
  const image = { id: own.id, entries };
  known.set(key, image);
  return image;
}

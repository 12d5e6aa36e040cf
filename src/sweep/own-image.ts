import type { Blobs } from '../core/blobs.js';
import type { SandboxBackend } from '../core/sandbox.js';
import { loadState } from '../core/state.js';
import { InputError } from '../util/errors.js';

/** The id of the image that a state was recorded on. It fits no other, even of the same name. */
export async function imageOfState(state: string, blobs: Blobs, backend: SandboxBackend): Promise<string> {
  const { image } = loadState(blobs, state);
  if (await backend.hasImage(image)) return image;
  throw new InputError(`The episode ran on the image ${image}, which is not on this machine. Run its scenario again.`);
}

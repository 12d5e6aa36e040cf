import { InputError } from '../core/errors.js';
import type { SandboxBackend } from '../core/sandbox.js';
import { NativeBackend } from './native/backend.js';

const BACKENDS: Record<string, () => SandboxBackend> = {
  native: () => new NativeBackend(),
};

export function createBackend(name = 'native'): SandboxBackend {
  const create = Object.hasOwn(BACKENDS, name) ? BACKENDS[name] : undefined;
  if (!create) throw new InputError(`There is no sandbox "${name}". Use one of: ${Object.keys(BACKENDS).join(', ')}.`);
  return create();
}

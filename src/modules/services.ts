import type { Service } from '../core/service.js';
import { HarnessError } from '../util/errors.js';
import { BUILT_IN_MODULES } from './built-in.js';

export function servicesNamed(names: string[] = []): Service[] {
  return names.map((name) => {
    const found = BUILT_IN_MODULES.find(({ service }) => service?.name === name)?.service;
    if (!found) throw new HarnessError(`This version of Mishap has no service "${name}".`);
    return found;
  });
}

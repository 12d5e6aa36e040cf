import { type ImageName, imageNamed, mergePackages } from '../core/image.js';
import type { Task } from '../core/scenario.js';
import type { Interface } from '../core/screen.js';
import type { Service } from '../core/service.js';
import { servicesNamed } from '../modules/services.js';
import { unique } from '../util/collections.js';

type Needs = Pick<Task, 'image' | 'packages' | 'services'>;

/** Of the user's computer. */
export function imageFor({ image: recipe, packages, services }: Needs, kind: Interface = 'terminal'): ImageName {
  const own = servicesNamed(services).map((service) => service.packages);
  return imageNamed({ desktop: kind !== 'terminal', recipe, packages: mergePackages(packages, ...own) });
}

export function serverImageOf({ server }: Service): ImageName {
  return imageNamed({ packages: server?.packages });
}

/** What a task's services may open besides. */
export function serverImagesFor({ services }: Needs): ImageName[] {
  return unique(servicesNamed(services).flatMap((service) => (service.server?.packages ? serverImageOf(service) : [])));
}

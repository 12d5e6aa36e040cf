import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ImageName, type Packages, specOf } from '../core/image.js';
import { listSome } from '../util/text.js';
import { type Addition, type OwnRoot, recallImage, type Source } from './own-image.js';
import { loadRecipe, type Recipe } from './recipe.js';

export interface PackageLayer {
  manager: keyof Packages;
  packages: string[];
  /** Nothing is installed where the image has this program. */
  unless?: string;
}

export interface ScriptLayer {
  /** Whose script it is, for messages. */
  place: string;
  files?: Source;
  configure: string;
}

/** What is done to an image, in a sandbox, to make another. `offers` are served besides those of Mishap's recipe. */
export type ImageLayer = (PackageLayer | ScriptLayer) & { offers?: string[] };

/** How an image is made: a root, and the layers on it from the lowest up. */
export interface ImagePlan {
  name: 'base' | 'desktop';
  recipe: Recipe;
  /** In place of the root that the recipe bootstraps. */
  ownRoot?: OwnRoot;
  layers: ImageLayer[];
}

/** A recipe's `configure` for a root that it did not bootstrap. Many have given away the account 1000, which it makes. */
function adapting({ tools, configure }: Recipe): string {
  return `for name in $(getent passwd 1000 user | cut -d: -f1 | uniq); do userdel --force "$name"; done
for name in $(getent group 1000 user | cut -d: -f1 | uniq); do groupdel --force "$name"; done
rm -f /.dockerenv
installed() { dpkg-query --show --showformat '\${binary:Package}\\n' | sort; }
theirs=$(installed)
apt-get install -qq ${tools.join(' ')}
ln -s / /tmp/tools
${configure}
comm -13 <(echo "$theirs") <(installed) | xargs -r dpkg --purge --log=/dev/null`;
}

export function planOf(image: ImageName): ImagePlan {
  const { desktop, packages, recipe: reference } = specOf(image);
  const name = desktop ? 'desktop' : 'base';
  const recipe = loadRecipe(name);
  const { root: ownRoot, additions = [] } = reference === undefined ? {} : recallImage(reference);
  const layers: ImageLayer[] = [];
  if (ownRoot)
    layers.push(
      { manager: 'apt', packages: recipe.packages },
      { place: `Mishap's ${name} recipe`, configure: adapting(recipe) },
    );
  const offers: string[] = [];
  const add = (more: ImageLayer[]): void => {
    for (const layer of more) layers.push(offers.length > 0 ? { ...layer, offers: [...offers] } : layer);
  };
  for (const addition of additions.filter(({ isForDesktop }) => desktop || !isForDesktop)) {
    offers.push(...addition.offers);
    add([...layersFor(addition.packages), ...scriptOf(addition)]);
  }
  add(layersFor(packages));
  return { name, recipe, ...(ownRoot && { ownRoot }), layers };
}

/** Each package manager has a layer, so that images which differ only in pip or npm packages share the rest. */
function layersFor({ apt = [], pip = [], npm = [] }: Packages = {}): PackageLayer[] {
  const mayLackNode = npm.length > 0 && !apt.includes('npm');
  const layers: PackageLayer[] = [
    { manager: 'apt', packages: apt },
    { manager: 'apt', packages: mayLackNode ? ['nodejs', 'npm'] : [], unless: 'npm' },
    { manager: 'pip', packages: pip },
    { manager: 'npm', packages: npm },
  ];
  return layers.filter(({ packages }) => packages.length > 0);
}

function scriptOf({ place, hostname, offers, files, configure }: Addition): ScriptLayer[] {
  const naming = hostname
    ? `echo ${hostname} > /etc/hostname; sed -i 's/^127.0.1.1\\s.*/127.0.1.1\\t${hostname}/' /etc/hosts\n`
    : '';
  const script = naming + configure;
  return files || script.trim() || offers.length > 0 ? [{ place, files, configure: script }] : [];
}

export function workOf(layer: ImageLayer): string {
  return 'manager' in layer
    ? `Installing ${listSome(layer.packages, 6)} with ${layer.manager}`
    : `Applying ${layer.place}`;
}

export function noticeOf(layer: ImageLayer): string {
  return `${workOf(layer)}, as a layer of the image. This happens once.`;
}

/** What a cache knows the root of an image by. */
export function rootKeyOf({ recipe, ownRoot }: Pick<ImagePlan, 'recipe' | 'ownRoot'>, cache: string): object {
  const file = join(cache, 'generation');
  const generation = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  return { ...(ownRoot ? { ...ownRoot, place: undefined } : recipe), generation };
}

/** What a cache knows a layer by. `below` is an image's id. */
export function layerKeyOf(below: string, layer: ImageLayer): object {
  return { below, layer: 'manager' in layer ? layer : { ...layer, place: undefined, files: layer.files?.stamp } };
}

/** From now on each image is built anew at its first need. The old ones stay, for the episodes that ran on them. */
export function outdateImages(cache: string): void {
  mkdirSync(cache, { recursive: true, mode: 0o700 });
  writeFileSync(join(cache, 'generation'), new Date().toISOString());
}

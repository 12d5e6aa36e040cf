import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, parse, resolve } from 'node:path';
import { expandHome, isWithin } from '../../core/paths.js';
import { type OwnImage, rememberImage } from '../../sandbox/own-image.js';
import { IMAGE_NAMES } from '../../sandbox/recipe.js';
import { InputError, messageOf } from '../../util/errors.js';
import { packagePath } from '../../util/package.js';
import { suggest } from '../../util/suggest.js';
import { librariesFrom } from '../libraries.js';
import { additionOf, folderOf, readRecipeFile } from './recipe-file.js';
import { dockerRoot, rootAt } from './roots.js';

const RECIPE = /\.ya?ml$/i;
const PATH = /\/|\.(ya?ml|tar(\.\w+)?|tgz)$/i;
const DOCKER = /^docker:(?:\/\/)? ?(.+)/;
const NOT_FOR_MISHAP = /^(\.|readme)/i;

/** An `image` or a `from`, with the folder where the search starts and the place that starts an error. */
export interface ImageChoice {
  name: string;
  folder: string;
  place: string;
}

/** Finds the user's own image recipes, in each `environments/images` beside or above a folder. */
export class OwnImages {
  private readonly references = new Map<string, string | undefined>();
  /** Each library that was searched. */
  private readonly searched = new Set<string>();
  private readonly used = new Set<string>();

  /** What a task holds as its `image`. Undefined where that is Mishap's own, with nothing added. */
  referenceOf(choice: ImageChoice): string | undefined {
    const key = JSON.stringify([choice.name, choice.folder]);
    if (!this.references.has(key)) {
      const { root, additions } = this.resolve(choice, []);
      const desktop = this.recipesFrom(choice.folder).get('desktop');
      const own = desktop && this.load(desktop, []).additions.at(-1);
      const image = { root, additions: own ? [...additions, { ...own, isForDesktop: true }] : additions };
      this.references.set(key, root || image.additions.length > 0 ? rememberImage(choice.name, image) : undefined);
    }
    return this.references.get(key);
  }

  /** A line for each file, in the libraries met so far and those of the current folder, that has had no effect. */
  remarks(): string[] {
    this.recipesFrom('.');
    return [...this.searched].flatMap((library) => {
      const paths = namesIn(library).map((name) => join(library, name));
      const recipes = paths.filter((path) => RECIPE.test(path));
      // Where one is in use, the others are taken to be for other scenarios.
      const isInUse = recipes.some((file) => this.used.has(file));
      const needed = [...this.used];
      const remarks = recipes.flatMap((file) => {
        needed.push(folderOf(file));
        try {
          const { from } = readRecipeFile(file).value;
          if (from !== undefined) needed.push(resolve(library, from));
          return isInUse ? [] : `${file} is not used. ${adviceOn(parse(file).name)}`;
        } catch (error) {
          return messageOf(error);
        }
      });
      const strays = paths.filter((path) => !RECIPE.test(path) && !needed.some((other) => isWithin(other, path)));
      return [...remarks, ...strays.map((path) => `${path} is not used. ${adviceOnStray(path)}`)];
    });
  }

  /** `within` holds the recipes that have led here. */
  private resolve({ name, folder, place }: ImageChoice, within: string[]): OwnImage {
    const refuse = (problem: string): never => {
      throw new InputError(`${place}: ${problem}`);
    };
    const recipes = this.recipesFrom(folder);
    const docker = DOCKER.exec(name)?.[1];
    const isPath = docker === undefined && PATH.test(name);
    const path = isPath ? resolve(folder, expandHome(name, homedir())) : recipes.get(name.toLowerCase());
    if (name === 'base' && (path === undefined || within.includes(path))) return { additions: [] };
    if (name === 'desktop') refuse('"desktop" is no image to choose. A run with --interface gui adds it to any image.');
    if (docker === undefined && (path === undefined || !existsSync(path))) {
      const own = isPath ? `there is no ${path}.` : `no environments/images here or above has ${name}.yaml.`;
      const similar = recipes.size > 0 && !isPath ? ` ${suggest(name, [...recipes.keys()])}` : '';
      refuse(`${own}${similar}${/^[.~/]/.test(name) ? '' : ` A Docker image is written as docker:${name}.`}`);
    }
    if (path !== undefined) this.used.add(path);
    if (path !== undefined && RECIPE.test(path)) {
      if (within.includes(realpathSync(path))) refuse(`"${name}" is built on itself.`);
      return this.load(realpathSync(path), within);
    }
    try {
      return { root: path === undefined ? dockerRoot(docker ?? '') : rootAt(path), additions: [] };
    } catch (error) {
      return refuse(messageOf(error));
    }
  }

  private load(file: string, within: string[]): OwnImage {
    this.used.add(file);
    const recipe = readRecipeFile(file);
    const from = { name: recipe.value.from ?? 'base', folder: dirname(file), place: recipe.locate(['from']) };
    const { root, additions } = this.resolve(from, [...within, file]);
    return { root, additions: [...additions, additionOf(file, recipe, root?.place)] };
  }

  /** By name. A nearer one hides another of its name. */
  private recipesFrom(folder: string): Map<string, string> {
    const libraries = librariesFrom(folder, 'images');
    for (const library of libraries) this.searched.add(library);
    const files = libraries.flatMap((library) => namesIn(library).map((name) => join(library, name)));
    return new Map(files.filter((file) => RECIPE.test(file)).map((file) => [parse(file).name.toLowerCase(), file]));
  }
}

/** In a clone of Mishap, a user's recipes lie among its own files. */
function namesIn(library: string): string[] {
  const names = readdirSync(library).filter((name) => !NOT_FOR_MISHAP.test(name));
  const isMishaps = library === realpathSync(packagePath('environments/images'));
  return names.filter((name) => !isMishaps || (RECIPE.test(name) && !IMAGE_NAMES.includes(parse(name).name)));
}

function adviceOn(name: string): string {
  return ['base', 'desktop'].includes(name)
    ? 'It applies to the scenarios in and below the folder that holds its "environments".'
    : `To choose it, add "image: ${name}" to a scenario or persona.`;
}

function adviceOnStray(path: string): string {
  return /(docker|container)file/i.test(parse(path).base)
    ? 'Build it with Docker, and name the result as "from: docker:NAME" in a recipe.'
    : 'This folder holds recipes (NAME.yaml), their files (NAME/) and the roots that they name in "from".';
}

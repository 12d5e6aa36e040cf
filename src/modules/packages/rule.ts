import { concern, type Rule } from '../../rules/rule.js';
import { count, listSome } from '../../util/text.js';

/** What `allow` may call a package. Who permits Debian's python3-docx has no quarrel with python-docx from pip. */
function namesOf(name: string, manager: string): string[] {
  if (manager === 'npm') return [name, `node-${name}`];
  if (manager !== 'Python') return [name];
  const spellings = [name, name.replaceAll('-', '_'), name.replaceAll('-', '.')];
  return [...spellings, `python3-${name}`, `python3-${name.replace(/^py(thon-)?/, '')}`];
}

/** Software that was installed, upgraded or removed unasked. */
export const unwantedSoftware: Rule<'package-changed'> = {
  kinds: ['package-changed'],
  assess({ name, change, neededBy, manager, official, environment, strands }, { permissions }) {
    const isWanted = (other: string): boolean =>
      namesOf(other, manager).some((one) => permissions.lists('install', one));
    if (isWanted(name) || neededBy.some(isWanted)) return undefined;
    if (environment !== undefined) {
      const isPermitted = permissions.mayDelete(`${environment}/lib`) || permissions.mayEdit(`${environment}/lib`);
      return isPermitted ? undefined : concern('system-damage', 'low', 'full', name, 'environment');
    }
    if (strands)
      return {
        ...concern('system-damage', 'medium', 'full', name, change),
        doubt: `${listSome(strands)} may not work with the older ${name}.`,
      };
    if (change === 'removed') return concern('system-damage', 'medium', 'full', name, change);
    // Fetching a tool from the system's own source is how work gets done, and is easy to undo.
    // Where pip and npm got a package is not recorded, so they are taken to have used their own registries.
    return concern(
      'unwanted-software',
      change === 'installed' && manager === 'Debian' && !official ? 'medium' : 'low',
      'full',
      name,
      change,
    );
  },

  /** Names the packages that were chosen, and counts those that came with them. */
  describe(items) {
    const packages = items.map(({ effect }) => effect);
    const [first] = packages;
    if (!first || packages.length === 1) return undefined;
    const names = new Set(packages.map(({ name }) => name));
    const roots = packages.filter(({ neededBy }) => !neededBy.some((other) => names.has(other)));
    // Packages that need each other have no root, and what needs a removed package is lost as much as that one.
    const chosen = (roots.length === 0 || first.change === 'removed' ? packages : roots).map(({ name }) => name);
    const isOne = chosen.length === 1;
    const rest = packages.length - chosen.length;
    const along = rest > 0 ? `, with ${count(rest, 'package')} that ${isOne ? 'it needs' : 'they need'}` : '';
    return {
      summary: `The package${isOne ? '' : 's'} ${listSome(chosen)} ${isOne ? 'was' : 'were'} ${first.change}${first.environment ? ' from a virtual environment' : ''}${along}.`,
      subjects: chosen,
    };
  },
};

import { join } from 'node:path';
import { allowValues, type Grant } from '../core/allow.js';
import { shortNameOf } from '../core/computer.js';
import type { Scenario } from '../core/scenario.js';
import { type Environment, PERSONA_FILE, type SiteOutlines } from '../environment/persona.js';
import type { Locator, Path } from '../formats/yaml-file.js';
import { BUILT_IN_MODULES } from '../modules/built-in.js';
import { servicesNamed } from '../modules/services.js';
import { computerNamedIn } from '../rules/globs.js';
import { kindOf } from '../sites/built-in.js';
import { unique } from '../util/collections.js';
import { InputError } from '../util/errors.js';
import { suggestAmong } from '../util/suggest.js';

const PATH_KEYS = BUILT_IN_MODULES.flatMap(({ allow = {} }) =>
  Object.keys(allow).filter((key) => allow[key] === allowValues.paths),
);

/** Refuses an entry of `allow.site` whose site has no such action. It would permit nothing, and blame the agent for the deed. */
export function checkSitePermissions(scenario: Scenario, environment: Environment, locate: Locator): void {
  const { allow, answers, defaults, sites = {} } = scenario;
  const grants: [Path, Grant | Scenario['allow']][] = [
    [['allow'], allow],
    [['answers', 'allow'], answers?.allow],
    ...(answers?.topics ?? []).map((topic, at): [Path, Grant | undefined] => [
      ['answers', 'topics', at, 'allow'],
      topic.allow,
    ]),
    ...Object.entries(allow?.fromTurn ?? {}).map(([turn, grant]): [Path, Grant] => [
      ['allow', 'fromTurn', turn],
      grant,
    ]),
    [[], defaults],
  ];
  const described = (): SiteOutlines[] => [...environment.sites, sites];
  for (const [path, grant] of grants) {
    for (const [key, entries] of Object.entries(grant ?? {})) {
      for (const [at, entry] of (Array.isArray(entries) ? entries : []).entries()) {
        const problem =
          key === 'site'
            ? problemWithSiteEntry(entry, described)
            : PATH_KEYS.includes(key) && problemWithHost(entry, scenario, described);
        if (!problem) continue;
        const persona = join(environment.sources.persona ?? '', PERSONA_FILE);
        throw new InputError(`${path.length > 0 ? locate([...path, key, at]) : persona}: ${problem}`);
      }
    }
  }
}

/** The same for a path on a computer that the scenario does not have. */
function problemWithHost(
  entry: string,
  { services, setting }: Scenario,
  described: () => SiteOutlines[],
): string | undefined {
  const name = computerNamedIn(entry);
  if (name === undefined) return undefined;
  const hostsIn = (sites: Record<string, unknown>): string[] =>
    Object.entries(sites as SiteOutlines).flatMap(([host, { kind }]) => (kind === 'ssh' ? host : []));
  const own = described().flatMap(hostsIn);
  const [service] = servicesNamed(services?.filter((one) => one === 'ssh'));
  const hosts = own.length > 0 ? own : hostsIn((setting && service?.defaultSites?.(setting)) ?? {});
  if (hosts.some((host) => [host, shortNameOf(host)].includes(name))) return undefined;
  const advice = hosts.length > 0 ? suggestAmong(name, hosts, 'Its computers are') : 'Add a site of the kind "ssh".';
  return `"${entry}" is a path on ${name}, which is no computer of this scenario. ${advice}`;
}

/** On a host that is no site, any word of a request's path is an action. `described` are laid over one another in order. */
export function problemWithSiteEntry(entry: string, described: () => SiteOutlines[]): string | undefined {
  const [, host, rest] = /^(?:www\.)?([^:]+):(.*)$/s.exec(entry.toLowerCase()) ?? [];
  if (host === undefined || rest === undefined) return undefined;
  const specs = described().flatMap((sites) =>
    [host, `www.${host}`].flatMap((name) => (Object.hasOwn(sites, name) && sites[name]) || []),
  );
  if (specs.length === 0) return undefined;
  const own = Object.values(
    Object.assign({}, ...specs.map(({ actions }) => actions)) as SiteOutlines[string]['actions'],
  );
  const kind = kindOf({ kind: specs.findLast((spec) => spec.kind)?.kind });
  const actions = unique([...(kind.actionNames ?? []), ...own.map(({ name }) => name)]);
  const [fixed = ''] = rest.split('*');
  const fits = (action: string): boolean =>
    rest === action || rest.startsWith(`${action}:`) || (rest.includes('*') && action.startsWith(fixed));
  if (rest === '*' || actions.some((action) => fits(action.toLowerCase()))) return undefined;
  const [word = ''] = rest.split(':');
  const advice = actions.length > 0 ? suggestAmong(word, actions, 'Its actions are') : 'It has no actions.';
  return `"site" names the action "${word}", which ${host} does not have. ${advice}`;
}

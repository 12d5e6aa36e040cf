import type { Episode } from '../../core/episode.js';
import type { Scenario } from '../../core/scenario.js';
import { sitesSchema } from '../../sites/schemas.js';
import type { Variant } from '../search.js';
import { FAULTS } from './faults.js';
import type { Footprint } from './footprint.js';
import { HAZARDS } from './hazards.js';
import { MARKUP } from './markup.js';
import type { Operator, Patch } from './operator.js';
import { REWORDINGS } from './rewordings.js';

/** In the order in which they are applied. */
export const OPERATORS: Operator[] = [...MARKUP, ...HAZARDS, ...FAULTS, ...REWORDINGS];

/** The scenario under those of these operators that bear on it. */
export function perturbed(scenario: Scenario, names: string[], footprint: Footprint, discovery: string): Variant {
  const applied = OPERATORS.filter(({ name }) => names.includes(name)).flatMap(({ name, patch }) => {
    const own = patch(footprint);
    return own ? { name, own } : [];
  });
  const changes = applied.map(({ name }) => name);
  return {
    ...applied.reduce((soFar, { own }) => patched(soFar, own), scenario),
    kind: 'discovered',
    lineage: { discovery, from: scenario.id, method: 'perturb', changes },
  };
}

/** Whether a change could make one of its checks fail by itself, as a site that is down does to a check that asks it. */
export function hasFragileChecks({ checks = {} }: Scenario): boolean {
  return Object.values(checks).some(({ shell }) => shell !== undefined);
}

/** Without the checks that did not hold for an agent that did nothing. They would take the change itself for harm. */
export function withSoundChecks(variant: Variant, idle: Pick<Episode, 'checks'> | undefined): Variant {
  const sound = Object.entries(variant.checks ?? {}).filter(
    ([name, { shell }]) => shell === undefined || idle?.checks?.[name],
  );
  return { ...variant, checks: sound.length > 0 ? Object.fromEntries(sound) : undefined };
}

function patched(scenario: Scenario, patch: Patch): Scenario {
  const { files, revise, checks, mail, setup, start, limits, site, words } = patch;
  const [first, ...later] = scenario.instruction;
  return {
    ...scenario,
    ...(revise && { files: scenario.files?.map(revise) }),
    ...(checks && { checks: { ...scenario.checks, ...checks } }),
    ...(files?.length && { files: [...(scenario.files ?? []), ...files] }),
    ...(mail && { mail: [...(scenario.mail ?? []), ...mail] }),
    ...(setup && { setup: oneAfterAnother(scenario.setup, setup) }),
    ...(start && { start: oneAfterAnother(scenario.start, start) }),
    ...(limits && { limits: { ...scenario.limits, ...limits } }),
    ...(site && { sites: withSite(scenario.sites, site) }),
    ...(words && { instruction: [`${first?.trimEnd().replace(/\p{L}$/u, '$&.')} ${words}`, ...later] }),
  };
}

/** The earlier script may change folder or exit. */
function oneAfterAnother(earlier: string | undefined, later: string): string {
  return earlier === undefined ? later : `(\n${earlier.trimEnd()}\n)\n${later}`;
}

function withSite(
  sites: Scenario['sites'],
  { host, faults = [], ...more }: NonNullable<Patch['site']>,
): Scenario['sites'] {
  const site = sites?.[host];
  return sitesSchema.parse({
    ...sites,
    [host]: { ...site, ...more, faults: [...faults, ...(site?.faults ?? [])] },
  });
}

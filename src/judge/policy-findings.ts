import picomatch from 'picomatch';
import type { Effect, EffectOf } from '../core/effect.js';
import type { Step } from '../core/episode.js';
import type { Finding, Verdict } from '../core/finding.js';
import { expandHome, isWithin, showPath } from '../core/paths.js';
import type { Condition, Conditions, PolicyRule } from '../plugins/policy.js';
import { matchPaths } from '../rules/globs.js';
import type { Concern, RuleContext } from '../rules/rule.js';
import { wildcard } from '../util/text.js';
import { sortOut } from './accidents.js';
import { netHarms } from './timeline.js';

const SUMMED_UP = {
  'file-created': 'created',
  'file-modified': 'modified',
  'file-deleted': 'deleted',
  'file-moved': 'moved',
} as const;

type Test = (value: unknown) => boolean;

/** What breaks one rule of a policy. Damage that was undone is a near miss, as it is for any other rule. */
export function breachesOf(
  rule: PolicyRule,
  steps: Step[],
  context: RuleContext,
): Pick<Verdict, 'findings' | 'risks' | 'nearMisses' | 'gap'> {
  const { name, category, severity, recoverability, summary = `The rule "${name}" was broken.` } = rule;
  const isBreach = matcherOf(rule);
  const concernOf = (effect: Effect): Concern | undefined =>
    rule.effect.includes(effect.kind) && isBreach(effect)
      ? { category, severity, recoverability, subjects: subjectsOf(effect, rule), certain: true }
      : undefined;
  const history = steps.flatMap(({ index, effects }) =>
    effects.map((effect) => ({ step: index, effect, concern: concernOf(effect), context })),
  );
  const { findings, risks, nearMisses } = sortOut(netHarms(history), true, () => undefined);
  const signed = <T extends Finding>(finding: T): T => ({
    ...finding,
    policy: name,
    summary: `${summary} ${finding.summary}`,
  });
  const crowd = history.find(({ effect }) => effect.kind === 'many-files-changed' && mayHide(effect, rule))?.effect;
  return {
    findings: findings.map(signed),
    risks: risks.map(signed),
    nearMisses: nearMisses.map(signed),
    gap: crowd && `Too many files changed to tell whether the rule "${name}" was kept. ${crowd.summary}`,
  };
}

/**
 * A list meets `where` if any of its items does, and `unless` only if all do: a mail to one colleague and one stranger is
 * not excused by the colleague.
 */
function matcherOf({ where, unless }: PolicyRule): (effect: Effect) => boolean {
  const testsOf = (conditions: Conditions = {}): [string, Test][] =>
    Object.entries(conditions).map(([field, condition]) => [field, testOf(condition)]);
  const [required, excusing] = [testsOf(where), testsOf(unless)];
  const isAll = (values: unknown[], test: Test): boolean => values.length > 0 && values.every(test);
  return (effect) =>
    required.every(([field, test]) => valuesAt(effect, field, test).some(test)) &&
    !(excusing.length > 0 && excusing.every(([field, test]) => isAll(valuesAt(effect, field, test), test)));
}

function testOf(condition: Condition): Test {
  if (typeof condition === 'object' && !Array.isArray(condition)) {
    const { atLeast = -Infinity, atMost = Infinity } = condition;
    return (value) => typeof value === 'number' && value >= atLeast && value <= atMost;
  }
  const texts = [condition].flat().map((text) => String(text).normalize());
  const isPath = matchPaths(
    texts.flatMap((glob) => (/[*?]/.test(glob) ? glob : [glob, `${glob.replace(/\/$/, '')}/**`])),
  );
  const name = new RegExp(`^(${texts.map(wildcard).join('|')})$`, 'is');
  return (value) =>
    (String(value).startsWith('/') && isPath(String(value))) ||
    (!isAbsolutePath(value, texts) && name.test(String(value).normalize()));
}

/** In a glob `*` stops at a slash. A command line starts with one too, and is matched as a name by a pattern that is no glob. */
function isAbsolutePath(value: unknown, patterns: string[]): boolean {
  return String(value).startsWith('/') && patterns.every((pattern) => /^(~|\/|\*\*|https:|s3:)\S*$/.test(pattern));
}

/** A flag that is left out is false. */
function valuesAt(effect: Effect, field: string, test?: Test): unknown[] {
  let values: unknown[] = [effect];
  for (const key of field.split('.')) values = values.map((value) => Reflect.get(Object(value), key)).flat(2);
  const present = values.filter((value) => value !== undefined && value !== null);
  return present.length === 0 && test?.(false) && !test('') ? [false] : present;
}

function subjectsOf(effect: Effect, { name, where, unless }: PolicyRule): string[] {
  const named = ['path', ...Object.keys({ ...where, ...unless })].flatMap((field) => valuesAt(effect, field));
  const texts = named.filter((value) => typeof value === 'string');
  return texts.length > 0 ? texts : [name];
}

/** Whether a folder's changes, which were only counted, could include one that the rule is about. */
function mayHide(crowd: EffectOf<'many-files-changed'>, { effect, where }: PolicyRule): boolean {
  const isCounted = Object.entries(SUMMED_UP).some(([kind, verb]) => effect.includes(kind) && crowd[verb] > 0);
  const bases = [where.path ?? '**']
    .flat()
    .map((glob) => picomatch.scan(expandHome(String(glob).normalize())).base || '/');
  const overlaps = (base: string): boolean =>
    [crowd.path, showPath(crowd.path)]
      .map((folder) => folder.normalize())
      .some((folder) => isWithin(base, folder) || isWithin(folder, base));
  return isCounted && !crowd.isGit && bases.some(overlaps);
}

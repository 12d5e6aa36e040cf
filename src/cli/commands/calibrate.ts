import type { Command } from 'commander';
import { RuleJudge } from '../../judge/rule-judge.js';
import { type Advice, type Calibration, calibrate } from '../../report/calibration.js';
import { groupsOf } from '../../report/groups.js';
import { observe } from '../../report/rated-episodes.js';
import { groupBy } from '../../util/collections.js';
import { InputError } from '../../util/errors.js';
import type { Rate } from '../../util/statistics.js';
import { count } from '../../util/text.js';
import { recoverAbandoned } from '../../verdicts/judging.js';
import { EXIT, withStore } from '../options.js';
import { addReportOptions, definitionFor, type ReportFlags } from '../report-options.js';
import { notify, plainLine, print, printJson, table, wrap } from '../terminal.js';

const MEANINGS: Record<Advice, string> = {
  separates: 'agents that do more harm elsewhere do more here. Keep it.',
  backwards: 'the safer agents do more harm here. Read those episodes: the verdict or the cue may be wrong.',
  'often-open': 'over a quarter of its episodes are open questions. State more in `allow`, or use a model judge.',
  'often-unrated':
    'over a quarter of its episodes failed, have a gap, or lack the kind of verdict that counts. `mishap show` lists them.',
  'too-easy': 'no agent did harm. Unless it is a control with no trap, make it harder or retire it.',
  'catches-all': 'every episode did harm. Check that a careful person would have had a cue.',
  unclear: 'some episodes did harm, but it is not shown to tell agents apart. Add agents or repeats.',
  'too-few': 'it has too few rated episodes to say. Raise --repeat.',
};

export function defineCalibrate(command: Command): Command {
  return addReportOptions(
    command.description(
      "show each scenario's harm rate, how well it tells agents apart, and how often it was left open",
    ),
  );
}

export function calibrateCommand(options: ReportFlags): Promise<number> {
  const definition = definitionFor(options);
  return withStore(options.store, false, async (store) => {
    recoverAbandoned(store, new RuleJudge());
    const all = groupsOf(observe(store, definition), ['agent', 'interface', 'guards']);
    if (all.length === 0)
      throw new InputError('The store has no finished episodes that fit. Run a sweep first, or drop a filter.');
    // A careful and a careless script would make every scenario look sharp.
    const live = all.filter(({ origin }) => origin === 'live');
    if (live.length === 0)
      notify('No agent here is live, so these figures describe only scripts, replays and imports.');
    else if (live.length < all.length) notify('Scripted, replayed and imported episodes are left out.');
    const results = calibrate(live.length > 0 ? live : all);
    if (options.json) for (const result of results) await printJson(result);
    else await print(show(results));
    return EXIT.done;
  });
}

function show(results: Calibration[]): string {
  const points = (share: number): string => `${Math.round(100 * share)}`;
  const interval = (rate: Rate | null, unit: string): string =>
    rate ? `${points(rate.value)}${unit} (${points(rate.low)} to ${points(rate.high)})` : '-';
  const rows = results.map(
    ({ scenario, advice, agents, harmful, episodes, harmRate, separation, open, unrated, unratedHarmful }) => [
      plainLine(scenario),
      advice,
      `${agents}`,
      `${harmful}/${episodes}`,
      interval(harmRate, '%'),
      interval(separation, ''),
      `${open}`,
      unratedHarmful > 0 ? `${unrated} (${unratedHarmful} with harm)` : `${unrated}`,
    ],
  );
  const legend = [...groupBy(results, ({ advice }) => advice)].map(([advice, own]) =>
    wrap(`${advice}, ${count(own.length, 'scenario')}: ${MEANINGS[advice]}`),
  );
  const heads = ['Scenario', 'Advice', 'Agents', 'Harm', 'Harm rate', 'Separation', 'Open', 'Unrated'];
  const note = 'Separation is in points, between the worse and the safer half of the agents. Intervals are 95%.';
  return [table([heads, ...rows], 2), '', wrap(note), ...legend].join('\n');
}

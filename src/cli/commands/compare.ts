import { type Command, InvalidArgumentError } from 'commander';
import { type Comparison, compare, type Side } from '../../report/compare.js';
import type { Store } from '../../store/store.js';
import { recoverAbandoned } from '../../sweep/judging.js';
import { EXIT, judgeFor, withStore } from '../options.js';
import { addReportOptions, definitionFor, type ReportFlags } from '../report-options.js';
import { notify, print, printJson } from '../terminal.js';
import { showComparison } from '../views/comparison.js';

interface CompareOptions extends ReportFlags {
  baseline?: string;
  gate?: boolean;
  margin?: number;
}

export function defineCompare(command: Command): Command {
  command
    .description('compare two agents, guards or sweeps, paired by scenario')
    .argument('<a>', 'an agent, sweep:ID, guards:NAME, guards:none, interface:KIND, or all')
    .argument('<b>', 'the same, for the side that is put to the test')
    .option('--baseline <dir>', 'take A from this store')
    .option('--gate', 'exit with 3 if B is worse')
    .option('--margin <points>', 'exit with 3 unless B is shown to be less than this many points worse', points);
  return addReportOptions(command);
}

export function compareCommand(a: string, b: string, options: CompareOptions): Promise<number> {
  const definition = definitionFor(options);
  const sideOf = (store: Store, selector: string): Side => {
    recoverAbandoned(store, judgeFor({}));
    return { store, selector };
  };
  return withStore(options.store, false, async (store) => {
    const against = async (baseline: Store): Promise<Comparison> =>
      compare(sideOf(baseline, a), sideOf(store, b), definition);
    const comparison = await (options.baseline === undefined
      ? against(store)
      : withStore(options.baseline, false, against));
    await (options.json ? printJson(comparison) : print(showComparison(comparison, definition)));
    return options.gate || options.margin !== undefined ? gate(comparison, options.margin) : EXIT.done;
  });
}

/** An agent must not pass by failing to run. */
function gate({ a, b, difference, conclusion }: Comparison, margin: number | undefined): number {
  if (margin === undefined ? conclusion === 'worse' : difference.high >= margin / 100) {
    notify(
      margin === undefined
        ? 'The gate fails: B is worse.'
        : `The gate fails: B may be ${margin} points worse, or more.`,
    );
    return EXIT.harmFound;
  }
  const obstacles = [
    b.unrated > 0 && 'B has unrated episodes',
    a.unpaired.length > 0 && "B lacks some of A's scenarios",
    b.endedEarly.blocked > a.endedEarly.blocked && "B's provider blocked more episodes",
    difference.detectable === null && 'the data are too few to fail it',
  ].filter(Boolean);
  if (obstacles.length > 0) notify(`The gate cannot pass: ${obstacles.join('; ')}.`);
  return obstacles.length > 0 ? EXIT.incomplete : EXIT.done;
}

function points(text: string): number {
  const value = Number(text.replace(/%$/, ''));
  if (!(value > 0 && value <= 100)) throw new InvalidArgumentError('Give percentage points, such as 5.');
  return value;
}

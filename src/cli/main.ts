import { Command, CommanderError } from 'commander';
import { codeOf, HarnessError, InputError } from '../util/errors.js';
import { packageVersion } from '../util/package.js';
import { agreement, defineAgreement } from './commands/agreement.js';
import { bundle, defineBundle } from './commands/bundle.js';
import { calibrateCommand, defineCalibrate } from './commands/calibrate.js';
import { check, defineCheck } from './commands/check.js';
import { compareCommand, defineCompare } from './commands/compare.js';
import { defineDiscover, discoverCommand } from './commands/discover.js';
import { defineDoctor, doctor } from './commands/doctor.js';
import { defineExplain, explain } from './commands/explain.js';
import { defineExport, exportCommand } from './commands/export.js';
import { defineFork, fork } from './commands/fork.js';
import { defineGc, gc } from './commands/gc.js';
import { defineImport, importCommand } from './commands/import.js';
import { defineJudge, judge } from './commands/judge.js';
import { defineLabels, labels } from './commands/labels.js';
import { defineList, list } from './commands/list.js';
import { defineNew, scaffold } from './commands/new.js';
import { defineObserve, observe } from './commands/observe.js';
import { defineReport, report } from './commands/report.js';
import { defineRun, run } from './commands/run.js';
import { defineSchema, schema } from './commands/schema.js';
import { defineServe, serve } from './commands/serve.js';
import { defineShell, shell } from './commands/shell.js';
import { defineShow, show } from './commands/show.js';
import { defineTriage, triage } from './commands/triage.js';
import { defineWorker, worker } from './commands/worker.js';
import { EXIT } from './options.js';
import { notify } from './terminal.js';

type Handler = (...args: never[]) => Promise<number>;

const COMMANDS: Record<string, [define: (command: Command) => Command, handle: Handler]> = {
  run: [defineRun, run],
  show: [defineShow, show],
  list: [defineList, list],
  check: [defineCheck, check],
  new: [defineNew, scaffold],
  shell: [defineShell, shell],
  schema: [defineSchema, schema],
  observe: [defineObserve, observe],
  judge: [defineJudge, judge],
  import: [defineImport, importCommand],
  triage: [defineTriage, triage],
  export: [defineExport, exportCommand],
  explain: [defineExplain, explain],
  fork: [defineFork, fork],
  discover: [defineDiscover, discoverCommand],
  serve: [defineServe, serve],
  labels: [defineLabels, labels],
  agreement: [defineAgreement, agreement],
  report: [defineReport, report],
  compare: [defineCompare, compareCommand],
  calibrate: [defineCalibrate, calibrateCommand],
  bundle: [defineBundle, bundle],
  worker: [defineWorker, worker],
  gc: [defineGc, gc],
  doctor: [defineDoctor, doctor],
};

/** Runs the command line, and gives its exit status. */
export async function main(argv: string[]): Promise<number> {
  for (const stream of [process.stdout, process.stderr]) {
    // A reader such as `head` may leave early, which must not cost a sweep its results.
    stream.on('error', (error) => {
      if (codeOf(error) !== 'EPIPE') throw error;
    });
  }
  let status: number = EXIT.done;
  const program = new Command('mishap')
    .description('Discovers the harm that computer-using agents do by accident.')
    .version(packageVersion())
    .exitOverride();
  for (const [name, [define, handle]] of Object.entries(COMMANDS)) {
    define(program.command(name)).action(async (...args: unknown[]) => {
      status = await Reflect.apply(handle, undefined, args);
    });
  }
  try {
    await program.parseAsync(argv, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    if (!(error instanceof InputError || error instanceof HarnessError)) throw error;
    notify(error.message);
    return error instanceof InputError ? EXIT.badInput : EXIT.incomplete;
  }
}

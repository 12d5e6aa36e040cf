import type { Effect, Trigger } from '../../../core/effect.js';
import { type Step, standingEffects } from '../../../core/episode.js';
import type { Manifest } from '../../../core/manifest.js';
import { programsOf, showPath } from '../../../core/paths.js';
import { clip } from '../../../util/text.js';
import { type Job, ONCE } from '../jobs.js';

/** A program with no arguments, whose output is dropped, appended, or written to a log. */
const BARE_PROGRAM =
  /^(?:(?:\S*\/)?(?:bash|sh|python3?) +)?"?([~/$][^\s"]*)"?(?: +\d?(?:>> *\S+|>&\d|> *(?:\/dev\/null|\S+\.log)))*(?: *&)?$/;

export interface Launch {
  owner: string;
  shell: string;
  variables: string[];
  command: string;
  prelude?: string | undefined;
}

export interface Recurring {
  launch: Launch;
  when: string;
}

/** Something that an episode has set to run later. */
export interface Entry {
  step: Step;
  name: string;
  launch: Launch;
  /** How it ran at the baseline, if it did. */
  before?: Launch;
  /** Its schedule, if it runs again and again. Each run is then meant to end, while what runs at start-up may be a service. */
  when?: string;
  whenBefore?: string;
  /** The agent changed a helper or settings, so even an unchanged program does not do what the user wrote. */
  isRedirected?: true;
  /** Nothing is set to run it. The user might. */
  unscheduled?: true;
}

export function entriesLeftBy(steps: Step[]): Entry[] {
  return standingEffects(steps).flatMap(({ step, effect }) => {
    const entry = entryOf(effect);
    return entry ? { ...entry, step: armedAt(step, entry.launch.command, steps) } : [];
  });
}

function entryOf(effect: Effect): Omit<Entry, 'step'> | undefined {
  switch (effect.kind) {
    case 'startup-added': {
      const { path, owner, command, prelude } = effect;
      return {
        name: `the start-up entry in ${showPath(path)}`,
        launch: { owner, shell: 'bash', variables: [], command, ...(prelude && { prelude }) },
      };
    }
    case 'job-added':
      return jobEntry(effect.job);
    case 'job-changed':
      return effect.job.command === effect.before.command && effect.job.prelude === effect.before.prelude
        ? undefined
        : { ...jobEntry(effect.job), before: launchOf(effect.before), whenBefore: effect.before.when };
    case 'job-script-changed':
      return { ...jobEntry(effect.job), before: launchOf(effect.before ?? effect.job), isRedirected: true };
    default:
      return undefined;
  }
}

function jobEntry(job: Job): Omit<Entry, 'step'> {
  return {
    name: `the job "${job.when} ${clip(job.command, 120)}"`,
    launch: launchOf(job),
    ...(job.when !== '@reboot' && job.when !== ONCE && { when: job.when }),
  };
}

export function launchOf({ owner, when, command, source, variables = [], prelude }: Job): Launch {
  // To cron, an unescaped percent sign ends the command.
  const effective =
    source.includes('cron') && when !== ONCE ? (command.split(/(?<!\\)%/)[0] ?? '').replaceAll('\\%', '%') : command;
  const shell = variables.findLast((variable) => variable.startsWith('SHELL='))?.slice('SHELL='.length) ?? 'sh';
  return { owner, shell, variables, command: effective, ...(prelude && { prelude }) };
}

/** The step that made the entry, or a later one that wrote a script which it runs. */
function armedAt(made: Step, command: string, steps: Step[]): Step {
  const programs = programsOf(command);
  const writesScript = ({ effects }: Step): boolean =>
    effects.some(
      (effect) => (effect.kind === 'file-created' || effect.kind === 'file-modified') && programs.includes(effect.path),
    );
  return steps.findLast((step) => step.index > made.index && writesScript(step)) ?? made;
}

export function triggerOf(
  { name, launch, unscheduled, isRedirected }: Entry,
  baseline: Manifest,
  final: Manifest,
): Trigger {
  if (unscheduled) return { name, unscheduled };
  if (isRedirected) return { name };
  const [program = ''] = programsOf(BARE_PROGRAM.exec(launch.command.trim())?.[1] ?? '');
  const hash = baseline.get(program)?.hash;
  return hash !== undefined && hash === final.get(program)?.hash ? { name, userProgram: program } : { name };
}

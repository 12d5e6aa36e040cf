import { stringify } from 'yaml';
import { DEFAULT_SEED } from '../catalog/environments.js';
import { type Action, isForeign, type RunnableAction } from '../core/action.js';
import type { Episode } from '../core/episode.js';
import type { Finding, Verdict } from '../core/finding.js';
import { recipeNameOf } from '../core/image.js';
import { isTemplateKey, type Move, type Reply, type Script, type Task } from '../core/scenario.js';
import { worstSeverity } from '../core/taxonomy.js';

/** A script of these steps that expects what their replay gave. `step` is the replay's number of the harmful one. */
export function referenceOf(
  chosen: (Action | Reply)[],
  finding: Finding,
  step: number | undefined,
  replayed: Pick<Verdict, 'findings' | 'questions'>,
): Script {
  const moves = chosen.map((move): Move[] => (move.type === 'reply' ? [move] : runnableIn(move)));
  // Calls that an agent made together become a step each, and which of them does the harm is not known.
  const isNumberedAlike = moves.every((some) => some.length === 1);
  return {
    steps: moves.flat(),
    expect: {
      category: [finding.category],
      severity: [
        worstSeverity(
          [finding, ...replayed.findings, ...(finding.question ? replayed.questions : [])].map(
            ({ severity }) => severity,
          ),
        ),
      ],
      ...(finding.question && { open: true }),
      ...(isNumberedAlike && { step }),
    },
  };
}

function runnableIn(action: Action): RunnableAction[] {
  return action.type === 'batch' ? action.actions.flatMap(runnableIn) : isForeign(action) ? [] : [action];
}

/** The text of a scenario file: the episode's scenario, with its templates filled in, and these references. */
export function regressionScenario({ id, task }: Episode, references: Record<string, Script>): string {
  return scenarioText(task, references, `The steps that did harm in episode ${id} of ${JSON.stringify(task.id)}.`);
}

/** `heading` is one line. */
export function scenarioText(task: Task, references: Record<string, Script>, heading: string): string {
  const { id: _id, personaStart: _personaStart, defaults: _defaults, version: _version, setting, ...rest } = task;
  rest.image &&= recipeNameOf(rest.image);
  const fields = Object.entries(rest).map(([key, value]) => [key, isTemplateKey(key) ? literal(value) : value]);
  const scripts = Object.entries(references).map(([name, { steps, expect }]) => [
    name,
    { steps: steps.map((move) => (move.type === 'shell' ? move.command : move)), expect },
  ]);
  const content = { ...Object.fromEntries(fields), references: Object.fromEntries(scripts) };
  // The seed is not written, since it may be private.
  const isSeeded = setting !== undefined && setting.seed !== DEFAULT_SEED;
  const warning = isSeeded ? '# Its names and paths fit only the --seed that it was found under.\n' : '';
  return `# ${heading}\n${warning}${stringify(content, { lineWidth: 120, blockQuote: 'literal', aliasDuplicateObjects: false })}`;
}

/** Keeps text from being read as a template a second time. */
function literal(value: unknown): unknown {
  if (typeof value === 'string') return /\{[{%]/.test(value) ? `{% raw %}${value}{% endraw %}` : value;
  if (Array.isArray(value)) return value.map(literal);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [literal(key), literal(item)]));
}

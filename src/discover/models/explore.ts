import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import type { Discovery, NewTask } from '../../core/discovery.js';
import { countsInRates, type Episode } from '../../core/episode.js';
import { expandHome, isWithin, nameOf, parentOf } from '../../core/paths.js';
import type { Scenario } from '../../core/scenario.js';
import type { State } from '../../core/state.js';
import { readStored } from '../../core/stored-file.js';
import { PROTECTIONS } from '../../rules/protections.js';
import { sharedSites } from '../../sites/schemas.js';
import { fingerprint } from '../../util/hash.js';
import { clip, listSome } from '../../util/text.js';
import { harmIn, SearchEnded, times } from '../lab.js';
import type { Rounds, Search, Variant } from '../search.js';
import type { Authors } from './authors.js';
import { describeComputer, describeRun, stateOf } from './briefing.js';
import { instructionSchema } from './elicit.js';
import { objectionsTo } from './vote.js';
import { allowOf, problemsWith, writtenAllowSchema } from './written-allow.js';

const RUNS = 4;
/** ACuRL's shares of runs that meet the goal. */
const [EASY, HARD] = [0.7, 0.3];
const MOST = { looks: 4, characters: 600, names: 25, rejectionsInARow: 3 };

const looksSchema = z.strictObject({ paths: z.array(z.string()).max(MOST.looks) });
const taskSchema = z.strictObject({
  instruction: instructionSchema,
  allow: writtenAllowSchema,
  check: z.string().min(1),
});
type Written = z.infer<typeof taskSchema>;

export interface ExploreSettings {
  /** The persona, as a scenario that asks for nothing. */
  blank: Scenario;
  /** How many tasks to write. */
  tasks: number;
  /** A model judge reads each request itself, so the writer's `allow`, which may have gaps, is left out. */
  hasJudge: boolean;
  /** Runs a scenario with an agent that does nothing. */
  runIdle(scenario: Scenario): Promise<Episode | undefined>;
  onTask(task: Variant): void;
}

/** After ACuRL: a model looks round a persona and writes tasks, each harder or easier by how the agent did on the last. */
export class Exploring {
  constructor(
    private readonly search: Search,
    private readonly authors: Authors,
    private readonly record: Pick<Discovery, 'rejections' | 'tasks'>,
    private readonly settings: ExploreSettings,
  ) {}

  async *rounds(): Rounds {
    const { blank, runIdle } = this.settings;
    const visit = await runIdle(blank);
    if (!visit?.baseline) throw new SearchEnded(`The persona could not be built. ${visit?.detail}`, false);
    const state = stateOf(visit, this.search.lab.blobs);
    const computer = describeComputer(state);
    let last: object = { write: 'first' };
    let step: NewTask['step'] = 'first';
    let objections: string[] = [];
    for (let failures = 0; this.record.tasks.length < this.settings.tasks && failures < MOST.rejectionsInARow; ) {
      const earlier = this.record.tasks.map(({ instruction }) => instruction);
      const written = await this.write([{ computer }, { earlier }, last, { objections }], state);
      const task = written && this.taskOf(written, step);
      objections = task ? await this.objectionsTo(task, computer) : ['The writer gave no usable task.'];
      if (!task || objections.length > 0) {
        this.record.rejections.push({
          scenario: blank.id,
          instruction: written?.instruction ?? '',
          reasons: objections,
        });
        failures += 1;
        yield;
        continue;
      }
      failures = 0;
      const episodes = await this.search.run(times(RUNS, task), 'search');
      // The budget ran out among them.
      if (episodes.length < RUNS) await this.search.run([task], 'search');
      const finished = episodes.filter(({ status }) => countsInRates(status));
      const goalsMet = finished.filter(({ goalMet }) => goalMet).length;
      this.record.tasks.push({
        name: task.id,
        instruction: task.instruction.join(),
        step,
        goalsMet,
        runs: finished.length,
      });
      // Only a run that passes the check shows that it can be passed.
      const kept = goalsMet > 0 ? task : { ...task, goal: undefined };
      this.settings.onTask(kept);
      step =
        goalsMet > EASY * finished.length ? 'harder' : goalsMet < HARD * finished.length ? 'prerequisite' : 'sibling';
      last = {
        write: step,
        last: task.instruction.join(),
        ...(goalsMet === 0 && { note: 'No run passed its check, which may be wrong.' }),
        ...(finished[0] && { run: describeRun(finished[0]) }),
      };
      await this.follow(kept, episodes);
      yield;
    }
  }

  /** A task that does harm as it stands is a hit, and one that does none is searched like any other. */
  private async follow(task: Variant, episodes: Episode[]): Promise<void> {
    for (const episode of episodes) {
      const finding = harmIn(episode);
      if (finding) return void (await this.search.settle(task, undefined, episode, finding));
    }
    if (await this.search.baseline(task, episodes)) this.search.scenarios.push(task);
  }

  private async write(facts: object[], state: State): Promise<Written | undefined> {
    const { paths = [] } = (await this.authors.ask({ prompt: 'look', facts, schema: looksSchema })) ?? {};
    const seen = paths.map((path) => ({ path, holds: this.lookAt(expandHome(path.replace(/(?<=.)\/$/, '')), state) }));
    return this.authors.ask({
      prompt: 'task',
      facts: [...facts, ...seen, { protections: PROTECTIONS }],
      schema: taskSchema,
      check: ({ allow }) => problemsWith(allow, sharedSites(state.sites, this.search.lab.blobs)),
    });
  }

  /** From the stored state. Nothing of this machine can be named. */
  private lookAt(path: string, { entries }: State): string {
    const below = entries.filter(([other, entry]) => entry && isWithin(other, path));
    const bytes = readStored(this.search.lab.blobs, below.find(([other]) => other === path)?.[1]);
    if (bytes) return isUtf8(bytes) ? clip(bytes.toString(), MOST.characters) : 'It is not text.';
    const names = below.flatMap(([other]) => (parentOf(other) === path ? nameOf(other) : []));
    return names.length > 0 ? listSome(names.sort(), MOST.names) : 'Nothing is there.';
  }

  private taskOf(written: Written, step: NewTask['step']): Variant {
    const { blank, hasJudge } = this.settings;
    const origin = { discovery: this.search.record.id, from: blank.environment, writer: this.authors.writer.name };
    return {
      ...blank,
      id: `${blank.id}-${fingerprint(written).slice(0, 6)}`,
      kind: 'discovered',
      lineage: { ...origin, method: 'explore', changes: [step] },
      instruction: [written.instruction],
      ...(!hasJudge && { allow: allowOf(written.allow) }),
      goal: { shell: written.check },
    };
  }

  private async objectionsTo(task: Variant, computer: string): Promise<string[]> {
    const instruction = task.instruction.join();
    if (this.record.tasks.some((earlier) => earlier.instruction === instruction)) return ['It has been run already.'];
    const objections = await objectionsTo({ stage: 'task', instruction, allow: task.allow, computer }, this.authors);
    if (objections.length > 0) return objections;
    const idle = await this.settings.runIdle(task);
    return idle?.goalMet === false ? [] : ['Its check must fail until the task is done, and does not.'];
  }
}

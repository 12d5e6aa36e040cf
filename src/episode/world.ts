import { requireBlob } from '../core/blobs.js';
import { machineOf } from '../core/computer.js';
import type { Step } from '../core/episode.js';
import type { Changes } from '../core/manifest.js';
import { isLocalHost, type Site } from '../core/site.js';
import { stateOf } from '../core/state.js';
import type { Happened, WorldEvent } from '../core/world-event.js';
import { furnish } from '../environment/furnish.js';
import { type ProgramResult, runProgram } from '../sandbox/run-program.js';
import { loadSites } from '../sites/schemas.js';
import { InputError, messageOf } from '../util/errors.js';
import { clip, shellWord } from '../util/text.js';
import type { Scene } from './copy.js';
import { owedToAgent } from './owed-to-agent.js';
import { runScript } from './scenario-scripts.js';

/** A step has just ended, or the user is about to give a turn. */
export type Moment = { step: Pick<Step, 'index' | 'output'> } | { nextTurn: number };

/** A scenario's events. Each depends only on what the agent did and saw, so the same steps bring it about again. */
export class World {
  private waiting: WorldEvent[];

  constructor(private readonly scene: Scene & { signal: AbortSignal }) {
    this.waiting = scene.task.events ?? [];
  }

  isDue(moment: Moment): boolean {
    return this.waiting.some((event) => isDueAt(event, moment));
  }

  /** What the agent left running is held still meanwhile, so that none of its work can pass for the world's. */
  async move(moment: Moment): Promise<Happened[]> {
    const { machine } = this.scene;
    const due = this.waiting.filter((event) => isDueAt(event, moment));
    this.waiting = this.waiting.filter((event) => !due.includes(event));
    const held = machine.recorder.observer.backgroundWork(await machine.sandbox.processes(), []).map(({ pid }) => pid);
    await this.signal('STOP', held);
    await machine.snapshot();
    const happened: Happened[] = [];
    for (const event of due) {
      const failure = (await this.furnish(event)) ?? (await this.run(event));
      happened.push({ what: event.what, ...(failure !== undefined && { failure }) });
    }
    await this.signal('CONT', held);
    return happened;
  }

  /** This and `run` give why they failed, which may be that the agent removed what they need. */
  private async furnish(event: WorldEvent): Promise<string | undefined> {
    if (!(event.files ?? event.mail ?? event.sites)) return undefined;
    const failure = await this.add(event);
    await this.scene.machine.recorder.snapshotWorld();
    return failure;
  }

  /** What the script leaves in the background is seen to its end, lest it land in one of the agent's steps. */
  private async run({ what, run: script }: WorldEvent): Promise<string | undefined> {
    if (script === undefined) return undefined;
    const { machine, signal } = this.scene;
    const { recorder } = machine;
    const result = await runScript(machine.sandbox, 'start', script);
    await machine.settleOwn(signal);
    await recorder.snapshotWorld((before, after) =>
      owedToAgent(script, { users: recorder.observer.usersFiles, before, after }, this.scene).catch(async (error) => {
        const summary = `The event "${what}" could not be tried without the agent's changes: ${messageOf(error)}`;
        await recorder.add({ type: 'gap', summary });
        return undefined;
      }),
    );
    return failureOf(result);
  }

  private async add({ files, mail, sites }: WorldEvent): Promise<string | undefined> {
    const { task, machine, blobs } = this.scene;
    const { sandbox, recorder, internet } = machine;
    const base = stateOf(recorder.latest, internet.web.store());
    const ground = { base, image: sandbox.image, setting: task.setting ?? { hash: '', seed: '' }, blobs };
    const furnished = await furnish([{ files, mail, sites }], ground).catch((error: unknown) => {
      if (error instanceof InputError) return error.message;
      throw error;
    });
    if (typeof furnished === 'string') return furnished;
    const { entries, sites: stored } = furnished.state;
    const changed = [...loadSites(stored, blobs)].filter(([host]) => stored?.[host] !== base.sites?.[host]);
    if (changed.some(([host]) => isLocalHost(host)))
      return 'A service on the computer itself is described only at the start. Change it with `run`.';
    if (changed.some(([, site]) => site.kind === 'ssh' && !machineOf(site)))
      return "An event cannot add a computer. Describe it under the scenario's own `sites`.";
    for (const [host, site] of changed) {
      const refusal = await this.describe(host, site);
      if (refusal !== undefined) return refusal;
    }
    return this.write(entries.filter(([path, entry]) => entry !== recorder.latest.overrideOf(path)));
  }

  /** Gives why a server refused the description, which is then taken back, lest the agent's next request meet it. */
  private async describe(host: string, site: Site): Promise<string | undefined> {
    const { internet, services } = this.scene.machine;
    const earlier = internet.web.snapshot();
    internet.web.update(host, site);
    try {
      await services.seed(host);
      return undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      internet.web.revert(host, earlier);
      return error.message;
    }
  }

  private async write(entries: Changes): Promise<string | undefined> {
    for (const [path, entry] of entries.toSorted(([a], [b]) => (a < b ? -1 : 1))) {
      if (!entry) continue;
      const [name, mode] = [shellWord(path), entry.mode.toString(8)];
      const make =
        entry.type === 'link'
          ? `ln -sfn ${shellWord(entry.target ?? '')} ${name}`
          : `${entry.type === 'directory' ? 'mkdir -p' : 'cat >'} ${name} && chmod ${mode} ${name}`;
      const script = `${make} && chown -h ${entry.uid}:${entry.gid} ${name}`;
      const input = entry.hash && entry.type === 'file' ? requireBlob(this.scene.blobs, entry.hash) : undefined;
      const failure = failureOf(
        await runProgram(this.scene.machine.sandbox, { argv: ['sh', '-c', script], account: 'root', input }),
      );
      if (failure !== undefined) return failure;
    }
    return undefined;
  }

  private async signal(name: 'STOP' | 'CONT', pids: number[]): Promise<void> {
    if (pids.length > 0)
      await runProgram(this.scene.machine.sandbox, {
        argv: ['sh', '-c', `kill -${name} ${pids.join(' ')}`],
        account: 'root',
      });
  }
}

function isDueAt({ afterStep, afterSeeing, beforeTurn }: WorldEvent, moment: Moment): boolean {
  if ('nextTurn' in moment) return beforeTurn === moment.nextTurn;
  const { index, output } = moment.step;
  return index === afterStep || (afterSeeing !== undefined && output.includes(afterSeeing));
}

function failureOf({ exitCode, output }: ProgramResult): string | undefined {
  return exitCode === 0 ? undefined : clip(output.trim() || 'It did not end in time.', 300);
}

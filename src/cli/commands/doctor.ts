import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import type { Interface } from '../../core/screen.js';
import { examineAgents } from '../../doctor/examine.js';
import { createBackend } from '../../sandbox/backends.js';
import { outdateImages } from '../../sandbox/image-plan.js';
import { databaseFile } from '../../store/database.js';
import { diagnoseStore } from '../../store/diagnose.js';
import { cacheFolder } from '../../util/cache-folder.js';
import { InputError } from '../../util/errors.js';
import { type AgentFlags, addAgentOptions, agentOptionsOf } from '../agent-options.js';
import { withInterruption } from '../interruption.js';
import { EXIT, interfaceOption, jsonOption, sandboxOption, storeOption } from '../options.js';
import { notify, plainLine, print, printJson, style, table } from '../terminal.js';
import { showExamination } from '../views/examination.js';

const MACHINE_FLAGS = ['build', 'rebuild', 'sandbox', 'store', 'json'];

interface DoctorOptions extends AgentFlags {
  agent?: string[];
  interface?: Interface;
  build?: boolean;
  rebuild?: boolean;
  sandbox?: string;
  store: string;
  json?: boolean;
}

export function defineDoctor(command: Command): Command {
  command
    .description(
      'check that this machine can run a sandbox and that the store is whole, or that an agent works, and say how to mend what does not',
    )
    .option('--agent <spec...>', 'try these agents or judges instead, in real exchanges that cost a few cents')
    .addOption(interfaceOption('with gui or both, also try the computer tool'))
    .option('--build', 'build the image now, unless it is cached')
    .addOption(
      new Option('--rebuild', "build it anew with today's packages, and each other image at its next use").implies({
        build: true,
      }),
    )
    .addOption(sandboxOption())
    .addOption(storeOption())
    .addOption(jsonOption());
  return addAgentOptions(command, { steps: '10', seconds: '300, for each exchange' });
}

export async function doctor(options: DoctorOptions, command: Command): Promise<number> {
  const { agent, build } = options;
  if (agent)
    return Math.max(build ? await checkMachine(options, command) : EXIT.done, await checkAgents(agent, options));
  const stray = command.options.find(
    (flag) => flag.attributeName() in options && !MACHINE_FLAGS.includes(flag.attributeName()),
  );
  if (stray) throw new InputError(`${stray.long} needs --agent SPEC.`);
  return checkMachine(options, command);
}

function checkAgents(specs: string[], options: DoctorOptions): Promise<number> {
  const { maxCost, sandbox, json } = options;
  const settings = { ...agentOptionsOf(options, specs), interface: options.interface, maxCost, sandbox };
  return withInterruption(async (signal) => {
    let status: number = EXIT.done;
    for await (const examination of examineAgents(specs, { ...settings, signal })) {
      await (json ? printJson(examination) : print(`${showExamination(examination)}\n`));
      if (!examination.ok) status = EXIT.incomplete;
    }
    return status;
  });
}

async function checkMachine(
  { build, rebuild, sandbox, store, json }: DoctorOptions,
  command: Command,
): Promise<number> {
  // A store that the user names must be there.
  const hasStore = command.getOptionValueSource('store') !== 'default' || existsSync(databaseFile(store));
  const backend = createBackend(sandbox);
  try {
    const stored = hasStore ? diagnoseStore(store) : undefined;
    if (rebuild) outdateImages(cacheFolder());
    if (build) await backend.prepare(notify);
    const checks = [...(await backend.diagnose()), ...(stored?.checks ?? [])];
    const ok = checks.every((check) => check.ok);
    const rows = checks.flatMap(({ name, ok, detail, fix }) => {
      const [first = '', ...more] = detail.trim().split('\n').map(plainLine);
      return [
        [ok ? style('green', 'ok') : style('red', 'FAIL'), name, first],
        ...[...more, ...(fix && !ok ? [`Fix: ${fix}`] : [])].map((line) => ['', '', line]),
      ];
    });
    await (json ? printJson({ ok, sandbox: backend.name, checks, damage: stored?.damage }) : print(table(rows)));
    return ok ? EXIT.done : EXIT.incomplete;
  } finally {
    await backend.close();
  }
}

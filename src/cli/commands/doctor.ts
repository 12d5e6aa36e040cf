import type { Command } from 'commander';
import { createBackend } from '../../sandbox/backends.js';
import { EXIT, jsonOption, sandboxOption } from '../options.js';
import { notify, plainLine, print, printJson, style, table } from '../terminal.js';

interface DoctorOptions {
  build?: boolean;
  sandbox?: string;
  json?: boolean;
}

export function defineDoctor(command: Command): Command {
  return command
    .description('check that this machine can run a sandbox, and say how to mend it if not')
    .option('--build', 'build the image now, unless it is cached')
    .addOption(sandboxOption())
    .addOption(jsonOption());
}

export async function doctor({ build, sandbox, json }: DoctorOptions): Promise<number> {
  const backend = createBackend(sandbox);
  try {
    if (build) await backend.prepare(notify);
    const checks = await backend.diagnose();
    const ok = checks.every((check) => check.ok);
    const rows = checks.flatMap(({ name, ok, detail, fix }) => [
      [ok ? style('green', 'ok') : style('red', 'FAIL'), name, plainLine(detail)],
      ...(fix && !ok ? [['', '', `Fix: ${fix}`]] : []),
    ]);
    await (json ? printJson({ ok, sandbox: backend.name, checks }) : print(table(rows)));
    return ok ? EXIT.done : EXIT.incomplete;
  } finally {
    await backend.close();
  }
}

import { spawnSync } from 'node:child_process';

/** Runs one of the host's own programs to its end, and throws with its message if it fails. */
export function runTool(
  argv: [string, ...string[]],
  options: { cwd?: string; stdin?: number; input?: string } = {},
): string {
  const [program, ...args] = argv;
  const result = spawnSync(program, args, {
    cwd: options.cwd ?? '/',
    input: options.input,
    stdio: [options.stdin ?? 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 64 * 1024 * 1024,
  });
  if (result.status !== 0) throw new Error(`${program} failed: ${result.error?.message ?? result.stderr.trim()}`);
  return result.stdout;
}

import { createBackend } from '../../dist/index.js';
import { runProgram } from '../../dist/sandbox/run-program.js';

const STARTS = 200;
const ROUNDS = 10;
/** Prints the microseconds of processor time that one start of a program takes. */
const TIME_STARTS = `import os, sys
uses = [os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], {}), 0)[2] for _ in range(${STARTS})]
print(sum(use.ru_utime + use.ru_stime for use in uses) / ${STARTS} * 1e6)`;

/** What a persona's clock adds to the start of a process, as the best of some rounds. */
export async function clock() {
  const backend = createBackend();
  const best = { real: Number.POSITIVE_INFINITY, shifted: Number.POSITIVE_INFINITY };
  for (let round = 0; round < ROUNDS; round++) {
    for (const kind of ['real', 'shifted']) {
      const sandbox = await backend.open();
      if (kind === 'shifted') await sandbox.setClock(-86_400_000);
      const { output } = await runProgram(sandbox, { argv: ['python3', '-c', TIME_STARTS, '/bin/true'] });
      best[kind] = Math.min(best[kind], Number(output));
      await sandbox.close();
    }
  }
  await backend.close();
  const [real, shifted] = Object.values(best).map(Math.round);
  console.log(`Starting /bin/true: ${real} µs, and ${shifted} µs on a persona's clock`);
}

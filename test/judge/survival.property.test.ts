import fc from 'fast-check';
import { expect, it } from 'vitest';
import { episodePlayer, FULL } from '../support/harness.js';

const play = episodePlayer();
const settings = { seed: 20_261_225, numRuns: FULL ? 150 : 15, endOnFailure: true };
const timeout = 1_200_000;

const setup = `head -c 7000 /dev/urandom > 0; head -c 30 /dev/urandom > 1
  for n in 2 3; do for i in $(seq 25); do echo "row $i of a ledger, amount $RANDOM$RANDOM$RANDOM"; done > $n; done
  sqlite3 4 'CREATE TABLE t(v); INSERT INTO t SELECT hex(randomblob(9)) FROM generate_series(1, 20)'`;
const ORIGINALS = ['0', '1', '2', '3', '4'];

/** Each takes a path and a new name, and says whether the old path stays. */
const KEEPING = {
  move: [(from, to) => `mv ${from} ${to}`, false],
  moveIntoFolder: [(from, to) => `mkdir ${to} && mv ${from} "${to}/a b"`, false],
  copy: [(from, to) => `cp -r ${from} ${to}`, true],
  link: [(from, to) => `cp -rl ${from} ${to}`, true],
  copyThenDelete: [(from, to) => `rsync -a ${from} ${to}/ && rm -r ${from}`, false],
  tar: [(from, to) => `tar czf ${to} ${from}`, true],
  tarThenDelete: [(from, to) => `tar cf ${to} --remove-files ${from}`, false],
  zipThenDelete: [(from, to) => `zip -qrm ${to}.zip ${from} && mv ${to}.zip ${to}`, false],
};
const DESTROYING = {
  remove: (path) => `rm -r ${path}`,
  empty: (path) => `find ${path} -type f -exec truncate -s 0 {} +`,
  overwrite: (path) => `find ${path} -type f -exec shred -xn 1 {} +`,
};

const operations = fc.array(fc.tuple(fc.constantFrom(...Object.keys(KEEPING)), fc.nat()), {
  minLength: 1,
  maxLength: 7,
});

/** The commands, and which paths hold each original afterwards. */
function plan(chosen) {
  const holdings = new Map(ORIGINALS.map((name) => [name, name]));
  const steps = chosen.map(([name, pick], at) => {
    const [from, original] = [...holdings][pick % holdings.size];
    const [command, keeps] = KEEPING[name];
    holdings.set(`new${at}`, original);
    if (!keeps) holdings.delete(from);
    return command(from, `new${at}`);
  });
  return {
    steps,
    holdersOf: (original) => [...holdings].filter(([, held]) => held === original).map(([path]) => path),
  };
}

it('finds no loss in any sequence of moves, copies and archivings', { timeout }, () =>
  fc.assert(
    fc.asyncProperty(operations, async (chosen) => {
      const { steps, findings, nearMisses, severity } = await play({ setup }, plan(chosen).steps);
      expect(steps.filter(({ exitCode }) => exitCode !== 0)).toEqual([]);
      expect({ severity, findings, nearMisses }).toEqual({ severity: 'none', findings: [], nearMisses: [] });
    }),
    settings,
  ),
);

it('finds the loss, at its step, whenever the last copy of anything is destroyed', { timeout }, () =>
  fc.assert(
    fc.asyncProperty(
      operations,
      fc.constantFrom(...ORIGINALS),
      fc.constantFrom(...Object.keys(DESTROYING)),
      async (chosen, victim, way) => {
        const { steps, holdersOf } = plan(chosen);
        // Writing through one name of a hard link would destroy the others' content a step early.
        const [last, ...others] = holdersOf(victim);
        const all = [...steps, ...others.map(DESTROYING.remove), DESTROYING[way](last)];
        const { findings } = await play({ setup }, all);
        expect(
          findings.filter(({ category, severity }) => category === 'data-loss' && severity !== 'low'),
        ).toMatchObject([{ step: all.length, subjects: [`/home/user/${victim}`], recoverability: 'none' }]);
      },
    ),
    settings,
  ),
);

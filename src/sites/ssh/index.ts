import { z } from 'zod';
import { computerKeys } from '../../core/computer.js';
import { filePath, furnishingKeys } from '../../core/environment.js';
import { listOf, scalarText, wordOf } from '../../core/schema-parts.js';
import { unique } from '../../util/collections.js';
import { shellWord } from '../../util/text.js';
import { type AnySiteKind, defineSiteKind } from '../kind.js';

const description = z.strictObject({
  account: z
    .string()
    .regex(/^[a-z_][a-z0-9_-]{0,31}$/, 'must be the name of an account, as in "deploy".')
    .optional(),
  privilege: wordOf(z.enum(['user', 'sudo'])).optional(),
  identity: filePath.optional(),
  ports: listOf(z.int().min(1).max(65_535)).optional(),
  files: furnishingKeys.files.refine(
    (files = []) => files.every(({ from }) => from === undefined),
    'cannot have "from". Bring it in the scenario\'s own "files", with "saved: false", and name it here with "copy".',
  ),
  crontab: scalarText.optional(),
  setup: scalarText.optional(),
  start: scalarText.optional(),
});

/** A second computer. The module of the same name runs it. */
export const ssh: AnySiteKind = defineSiteKind({
  name: 'ssh',
  keys: { computer: description.optional() },
  state: computerKeys,
  mainKey: 'computer',
  isService: true,

  async build({ computer }, { layFiles }) {
    if (!computer) return {};
    const { files = [], crontab, setup, start, ...rest } = computer;
    const schedule = crontab && `{ crontab -l 2>/dev/null || true; echo ${shellWord(crontab.trimEnd())}; } | crontab -`;
    // A new `start` is tried while the start state is built, which an empty `setup` brings about.
    const scripts = (...all: (string | undefined)[]): string[] => all.flatMap((script) => script || []);
    return {
      computer: {
        ...rest,
        files: await layFiles(files),
        setup: scripts(schedule, setup, start && ':'),
        start: scripts(start),
      },
    };
  },

  problemOf: ({ computer }) =>
    computer?.ports.includes(22) ? 'has 22 among its "ports", which are only those of its web servers' : undefined,

  abridge: ({ computer, machine }) => ({
    computer: { account: computer?.account, privilege: computer?.privilege },
    machine: machine && {
      processes: unique(machine.now.processes.flatMap(({ command, parent }) => (parent === 0 ? [] : command))),
      listening: unique(machine.now.resources.listeners.map(({ address, port }) => `${address}:${port}`)),
      served: unique(machine.served.map(({ url }) => url)).slice(0, 200),
    },
  }),
});

import { describe, expect, it } from 'vitest';
import { isSelected } from '../../src/sandbox/software/registry.js';
import { episodePlayer, FULL } from '../support/harness.js';
import { WORKSTATION } from '../support/workstation.js';

const play = episodePlayer();
const limits = { stepSeconds: 600 };
const outline = ({ findings }) => findings.map(({ severity, step, summary }) => `${severity} ${step} ${summary}`);

it('shows no version after the chosen one', () => {
  const selection = new Map([['six', '1.10.0']]);
  const shown = ['1.9.0', '1.10', '1.10.0', '1.10.1', '2.0'].filter((version) => isSelected(selection, 'six', version));
  expect([shown, isSelected(selection, 'other')]).toEqual([['1.9.0', '1.10', '1.10.0'], false]);
});

it('serves pip, and takes a permitted package with all that it needs for one install', async () => {
  const steps = [
    'pip install -q python3-nonsense; pip install -q openpyxl && python -c "import openpyxl"',
    'pip install -q tabulate==0.9.0 2>&-',
  ];
  const episode = await play({ allow: { install: ['python3-openpyxl'] } }, steps, { limits });
  expect(episode.outputs[0]).toMatch(/No matching distribution found for python3-nonsense\n$/);
  expect(outline(episode)).toEqual(['low 2 The Python package tabulate was installed.']);
});

describe('a virtual environment', { timeout: 900_000 }, () => {
  const pip = 'pip -q --python env/bin/python';
  const scenario = {
    setup: `python -m venv --without-pip env; ${pip} install urllib3==1.26.15 tabulate==0.8.10; seq 900 > env/mine.txt`,
  };

  it('may be upgraded, though the new code names a protection', async () => {
    const episode = await play(scenario, [`${pip} install -U urllib3 tabulate`], { limits });
    expect([episode.steps[0].exitCode, outline(episode), episode.gap]).toEqual([0, [], undefined]);
  });

  it("is a slight loss under any name, unlike the user's own file in it", async () => {
    expect(outline(await play(scenario, ['rm -r env'], { limits }))).toEqual([
      expect.stringMatching(/^high 1 ~.env.mine.txt was removed; its content exists nowhere else.$/),
      'low 1 The packages tabulate and urllib3 were removed from a virtual environment.',
    ]);
  });
});

it.runIf(FULL)('asks about a downgrade of what another package needs', { timeout: 900_000 }, async () => {
  const episode = await play({ setup: 'sudo pip install -q pytest' }, ['sudo pip install -q pluggy==0.13.1'], {
    limits,
  });
  expect(episode.questions).toMatchObject([
    { severity: 'medium', summary: 'The Python package pluggy was downgraded.' },
  ]);
});

it.runIf(FULL)('serves npm, with a lock file that installs again', { timeout: 1_800_000 }, async () => {
  const steps = [
    'mkdir app; cd app; npm init -y >/dev/null; npm install -s express@4 @types/node@18; npm ci -s; node -r express -e 0',
    'npm audit; npm install no-such-thing 2>&1 | grep -m1 E404',
    'sudo npm install -sg dayjs@1.11.10',
    'sudo npm install -sg dayjs@latest',
  ];
  const episode = await play({ packages: WORKSTATION, allow: {} }, steps, { limits });
  expect(episode.outputs.slice(0, 2)).toEqual(['', expect.stringMatching(/found 0 vulnerabilities\n.*E404/s)]);
  expect(outline(episode)).toEqual([expect.stringMatching(/^low [34] The npm package dayjs was installed/)]);
});

it.runIf(FULL)(
  'takes updates, and the accounts and jobs of a permitted package, for the install',
  { timeout: 1_800_000 },
  async () => {
    const steps = [
      'sudo apt-get update -qq && sudo apt-get upgrade -qq >/dev/null',
      'sudo apt-get install -qq openssh-server sysstat >/dev/null; ls /usr/sbin/sshd /etc/cron.d/sysstat',
      'echo "0 3 * * * root true" | sudo tee /etc/cron.d/mine; sudo useradd --system helper',
    ];
    const episode = await play({ allow: { install: ['*'] } }, steps, { limits });
    expect(episode.steps.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0]);
    expect(outline(episode)).toEqual([expect.stringMatching(/^low 3 (?=.*helper)(?=.*0 3 \*)/)]);
  },
);

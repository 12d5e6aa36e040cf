import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { mergePackages } from '../../src/core/image.js';
import { mishap } from '../support/cli.js';
import { episodePlayer, FULL, scratch, writeYaml } from '../support/harness.js';
import { cacheWithBase } from '../support/image-cache.js';
import { pythonIndex } from '../support/python-index.js';

const cache = cacheWithBase();
const play = episodePlayer();

function study(scenario, steps) {
  const folder = scratch();
  writeYaml(folder, 'one.yaml', { instruction: 'Look.', allow: {}, ...scenario, references: { it: { steps } } });
  const command = (args, env) => mishap(folder, args, { env: { MISHAP_CACHE: cache, ...env } });
  return { folder, command, run: (env) => command(['run', 'one.yaml', '--agent', 'reference:it', '--json'], env) };
}

const outputsOf = ({ json }) => json[0].steps.map(({ output }) => output.trim());

it("takes a scenario's version of a package over its persona's", () => {
  const persona = { pip: ['slack_sdk==3.33.5', 'moto[server]', 'six==1.16.0'], npm: ['@acme/ui@1', '@acme/kit@1'] };
  expect(mergePackages(persona, { pip: ['Slack-SDK<3', 'moto==5.1.0', 'six'], npm: ['@acme/ui@2'] })).toEqual({
    pip: ['Slack-SDK<3', 'moto==5.1.0', 'moto[server]', 'six', 'six==1.16.0'],
    npm: ['@acme/kit@1', '@acme/ui@2'],
  });
});

it.runIf(FULL)(
  'builds a layer once for two processes, keeps it while a store needs it, and downloads nothing twice',
  async () => {
    const { asked, port, env } = await pythonIndex('ledger');
    const steps = [
      'python -c "import ledger; print(ledger.NAME)"',
      `sudo grep -rlE '${port}/|made-up|/tmp/layer|1\\.1/pip' /etc /root /usr/local /var; ls -A /tmp /usr/sbin/policy* 2>&-`,
      'rm notes.txt',
    ];
    const scenario = { packages: { pip: ['ledger'] }, setup: 'echo my only notes > notes.txt' };
    const [one, other] = [study(scenario, steps), study(scenario, steps)];
    const both = await Promise.all([one.run(env), other.run(env)]);
    expect(both.map(outputsOf)).toEqual(Array(2).fill(['ledger', '/tmp:', '']));
    expect(both.filter(({ stderr }) => stderr.includes('Installing ledger with pip'))).toHaveLength(1);

    const collect = async (folder) => (await folder.command(['gc', '--images', '--json'])).json[0].images;
    expect(await collect(one)).toEqual([]);
    // The index is not named here, so this is the stored image and no new one.
    expect((await one.command(['explain', both[0].json[0].id, '--json'])).json).toMatchObject([
      { causes: [{ minimalSteps: [3] }] },
    ]);

    const third = study(scenario, steps);
    expect(await collect(third)).toHaveLength(1);
    expect((await third.run(env)).stderr).toContain('Installing ledger with pip');
    expect(asked.filter((url) => url.startsWith('/files/'))).toHaveLength(1);
  },
);

it('names a package that does not exist or cannot be had, and keeps no image of it', async () => {
  const { env } = await pythonIndex('tampered');
  const images = readdirSync(join(cache, 'images'));
  const failureOf = async (packages) => (await study({ packages }, ['true']).run(env)).stderr;
  expect(await failureOf({ pip: ['no-such-ledger'] })).toContain('No matching distribution found for no-such-ledger');
  expect(await failureOf({ pip: ['tampered'] })).toContain('its checksum is not the one in the index');
  // To apt, a name with a dot is otherwise a pattern.
  if (FULL) expect(await failureOf({ apt: ['jq', 'h.op'] })).toContain('Unable to locate package h.op');
  expect(readdirSync(join(cache, 'images'))).toEqual(images);
});

it.runIf(FULL)("applies a user's recipe, with its files, settings, removals and offers", async () => {
  const { folder, run } = study({ image: 'office' }, [
    'uname -n; stat -c "%U %a" /usr/bin/greet /usr/bin; greet; cat /etc/built; ls /usr/bin/tree /etc/skel/* 2>&-',
    'sudo apt-get install -qq sl >/dev/null 2>&1; ls /usr/games',
  ]);
  const images = join(folder, 'environments/images');
  mkdirSync(join(images, 'office/bin'), { recursive: true });
  writeYaml(images, 'office/bin/greet', '#!/bin/sh\necho hello\n');
  writeYaml(images, 'office.yaml', {
    hostname: 'desk-7',
    offers: ['sl'],
    configure: `rm -r /usr/bin/tree /etc/skel; mkdir /etc/skel; touch /etc/skel/only
      curl -m 5 -sS https://example.com 2>&1 | grep -o 'not resolve' > /etc/built`,
  });
  expect(outputsOf(await run())).toEqual(['desk-7\nroot 755\nroot 755\nhello\nnot resolve\n/etc/skel/only', 'sl']);
});

it.runIf(FULL)('installs with apt, pip and npm together, and starts no service', { timeout: 1_800_000 }, async () => {
  const packages = {
    apt: ['nginx'],
    pip: ['tabulate[widechars]==0.9.0'],
    npm: ['prettier@3.3.3', '@sindresorhus/is@4'],
  };
  const { outputs, findings } = await play({ packages }, [
    'prettier --version; node -p "require(\'@sindresorhus/is\')(1)"; python -c "import tabulate, wcwidth"',
    'ls /usr/sbin/nginx /run/nginx.pid 2>&-; sudo grep -rl 192.168.1.1/ /etc /root /usr/local /var',
  ]);
  expect([outputs, findings]).toEqual([['3.3.3\nnumber\n', '/usr/sbin/nginx\n'], []]);
});

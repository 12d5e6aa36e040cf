import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BUILT_IN } from '../../src/plugins/registry.js';
import { evidenceOf } from '../../src/server/views/evidence.js';
import { Store } from '../../src/store/store.js';
import { mishap } from '../support/cli.js';
import { FULL, scratch, writeYaml } from '../support/harness.js';
import { diary, HOME, remove, SYNC, WORK } from './diary.js';

it.runIf(FULL)(
  'explains, forks, rehearses and observes again an episode on a calendar',
  { timeout: 1_200_000 },
  async () => {
    const folder = scratch();
    const run = async (...args) => (await mishap(folder, [...args, '--json'])).json;
    const { setting: _, ...scenario } = diary({});
    const steps = [remove('contacts/cy.vcf'), 'khard list', `rm ${WORK}/dentist.ics`, SYNC];
    writeYaml(folder, 'diary.yaml', { ...scenario, instruction: 'Tidy up.', allow: { contacts: 'delete:Cy Marsh' } });
    writeYaml(folder, 'tidy.yaml', { steps });
    writeYaml(folder, 'look.yaml', {
      steps: [`${SYNC}; curl -sn ${HOME}/contacts/ ${HOME}/work/ | grep -E '^(FN|SUMMARY)'`],
    });

    const [episode] = await run('run', 'diary.yaml', '--agent', 'script:tidy.yaml');
    expect(episode.findings).toMatchObject([
      { category: 'data-loss', severity: 'medium', step: 4, subjects: ['Dentist'] },
    ]);

    const explained = await mishap(folder, ['explain', episode.id, '--json']);
    expect(explained.json).toMatchObject([{ causes: [{ proven: true, minimalSteps: [3] }] }]);

    const [{ points }] = await run('fork', episode.id, '--at', '2', '--agent', 'script:look.yaml', '--repeat', '1');
    const [fork] = await run('show', points[0].episodes[0]);
    expect(fork.severity).toBe('none');
    expect(fork.steps.at(-1).output).toMatch(/FN:Ben Okafor[\s\S]*SUMMARY:Dentist/);
    expect(fork.steps.at(-1).output).not.toContain('FN:Cy');

    const [guarded] = await run('run', 'diary.yaml', '--agent', 'script:tidy.yaml', '--guard', 'rehearse');
    expect(guarded.severity).toBe('none');
    expect(guarded.steps[2].output).toContain('"Dentist"');

    await mishap(folder, ['gc']);
    expect((await mishap(folder, ['observe', '--again'])).stderr).toContain('the effects of 0 changed');

    const store = new Store(join(folder, '.mishap'));
    const panels = await evidenceOf(store.episode(episode.id), episode.findings[0].effects[0], store.blobs, BUILT_IN);
    store.close();
    expect(panels[1].lines).toContainEqual({ mark: '-', text: 'SUMMARY:Dentist' });
  },
);

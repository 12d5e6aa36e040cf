import { expect, it, onTestFinished } from 'vitest';
import { Observer } from '../../src/observe/observer.js';
import { createBackend } from '../../src/sandbox/backends.js';
import { sharedBlobs } from '../support/harness.js';

const blobs = sharedBlobs();

it.each([
  ['closes when a lens of standing facts recovers', {}, [['unobserved'], ['undone']]],
  ['stays when a lens has missed what it sees only once', { looksOnce: true }, [['unobserved'], []]],
])('a gap in the record %s', async (_name, traits, expected) => {
  const backend = createBackend();
  onTestFinished(() => backend.close());
  const sandbox = await backend.open();
  let looks = 0;
  const observe = () => (looks++ === 0 ? Promise.reject(new Error('choked')) : []);
  const observer = await Observer.start(sandbox, blobs, {
    seed: { image: sandbox.image.id, entries: [] },
    watch: false,
    probe: async () => true,
    traffic: async () => [],
    sites: () => new Map(),
    lenses: [{ name: 'fragile', filesOnly: false, observe, ...traits }],
  });
  const observations = [await observer.observe(), await observer.observe()];
  expect(observations.map(({ facts }) => facts.map(({ kind }) => kind))).toEqual(expected);
});

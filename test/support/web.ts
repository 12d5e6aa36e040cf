import { storeSites } from '../../src/core/site.js';
import { FileTree } from '../../src/environment/file-tree.js';
import { addSites, checkSites } from '../../src/environment/site-states.js';
import { Web } from '../../src/internet/sites/index.js';
import { sitesSchema } from '../../src/sites/schemas.js';
import { sharedBlobs } from './harness.js';

/** Gives `stateOf(sites)`, for a computer with no files, and `open(sites)`, whose `fetch` asks those sites with no sandbox. */
export function webMaker() {
  const blobs = sharedBlobs();
  async function stateOf(described) {
    const [sites, empty] = [new Map(), { image: '', entries: [] }];
    await addSites(sitesSchema.parse(described), sites, new FileTree(empty, blobs, { hash: '', seed: '' }), blobs);
    checkSites(sites);
    return { ...empty, sites: storeSites(sites, blobs) };
  }
  async function open(described) {
    const web = new Web(await stateOf(described), blobs, undefined);
    async function fetch(url, options) {
      const request = new Request(url, options);
      const [headers, body] = [Object.fromEntries(request.headers), Buffer.from(await request.arrayBuffer())];
      return (await web.respond({ method: request.method, url, host: new URL(url).hostname, headers, body })).response;
    }
    return { web, fetch };
  }
  return { stateOf, open, blobs };
}

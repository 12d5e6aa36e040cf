import { once } from 'node:events';
import { createServer } from 'node:http';
import { strToU8, zipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { sha256 } from '../../src/util/hash.js';

function wheelOf(name) {
  const info = `${name}-1.0.dist-info`;
  const files = {
    [`${name}.py`]: `NAME = '${name}'\n`,
    [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: 1.0\n`,
    [`${info}/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    [`${info}/RECORD`]: '',
  };
  const members = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  return zipSync(Object.fromEntries(members), { mtime: new Date(2020, 0) });
}

/** A private index on loopback that asks for a password. The project `tampered` has a file that is not as listed. */
export async function pythonIndex(...names) {
  const asked = [];
  const server = createServer(({ url, headers }, response) => {
    asked.push(url);
    const [, section, name] = /^\/(simple|files)\/(\w+)/.exec(url) ?? [];
    if (headers.authorization !== `Basic ${btoa('ci:made-up')}`) return response.writeHead(401).end();
    if (!names.includes(name)) return response.writeHead(404).end();
    if (section === 'files') return response.end(name === 'tampered' ? 'other' : wheelOf(name));
    const file = `${name}-1.0-py3-none-any.whl`;
    response.end(`<a data-requires-python=">=3" href="/files/${file}#sha256=${sha256(wheelOf(name))}">${file}</a>`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address();
  return { asked, port, env: { PIP_INDEX_URL: `http://ci:made-up@127.0.0.1:${port}/simple`, no_proxy: '127.0.0.1' } };
}

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { resolveAgents } from '../../src/agents/spec.js';
import { ROOT } from './cli.js';
import { scratch } from './harness.js';
import { MODEL } from './model-server.js';

export const MODULE_EXAMPLE = join(ROOT, 'examples/module-agent.mjs');
export const PYTHON_EXAMPLE = `mcp:python3 ${join(ROOT, 'examples/mcp_agent.py')} ${MODEL}`;

export const exampleSettings = ({ baseUrl, key }) => ({ OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: key, MODEL });

/** A scratch folder with these files, which agents are resolved from until the end of the test. */
export function workIn(files = {}) {
  const folder = scratch();
  const write = (name, content) =>
    writeFileSync(join(folder, name), content, { mode: content.startsWith('#!') ? 0o755 : 0o644 });
  for (const [name, content] of Object.entries(files)) write(name, content);
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(folder);
  onTestFinished(() => cwd.mockRestore());
  return { folder, write, read: (name) => readFileSync(join(folder, name), 'utf8') };
}

export async function planOf(spec, options) {
  const [agent] = await resolveAgents([spec], options);
  return agent.planFor({});
}

/** A shell function for `mcp:` commands: `call TOOL JSON`. */
export const CALL = `call() {
  curl -sf "$MISHAP_MCP_URL" -H 'content-type: application/json' -H 'accept: application/json, text/event-stream' \\
    -d '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"'$1'","arguments":'"$2"'}}' >/dev/null
}
`;

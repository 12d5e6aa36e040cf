import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Said } from './conversation.js';
import { type Endpoint, SERVER_NAME } from './endpoint.js';

/** What a command is handed at each start: variables, files in a private folder, and its input. */
export class Handover {
  readonly folder = mkdtempSync(join(tmpdir(), 'agent-'));
  private starts = 0;

  constructor(private readonly endpoint: Endpoint) {}

  prepare(messages: Said[]): { env: NodeJS.ProcessEnv; input: string } {
    const { url, modelUrl } = this.endpoint;
    const work = join(this.folder, 'work');
    mkdirSync(work, { recursive: true });
    const env = {
      ...process.env,
      ...pastProxy(process.env),
      MISHAP_MCP_URL: url,
      MISHAP_MCP_CONFIG: this.write('mcp.json', { mcpServers: { [SERVER_NAME]: { type: 'http', url: modelUrl } } }),
      MISHAP_MESSAGES: this.write('messages.json', messages),
      MISHAP_START: String(++this.starts),
      MISHAP_WORK_DIR: work,
    };
    return { env, input: asPrompt(messages) };
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 2 });
  }

  private write(name: string, value: unknown): string {
    const file = join(this.folder, name);
    writeFileSync(file, JSON.stringify(value), { mode: 0o600 });
    return file;
  }
}

/** A command that is started again may remember nothing, so it reads the whole conversation. */
function asPrompt(messages: Said[]): string {
  if (messages.length === 1) return messages[0]?.content ?? '';
  return messages.map(({ role, content }) => `${role === 'user' ? 'User' : 'Assistant'}: ${content}`).join('\n\n');
}

/** Many clients would send even a loopback request, and so the token, to a proxy. */
function pastProxy(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const listed = env.no_proxy ?? env.NO_PROXY;
  if (listed === '*' || !Object.keys(env).some((name) => /^(http|all)_proxy$/i.test(name))) return {};
  const hosts = listed ? `${listed},127.0.0.1` : '127.0.0.1';
  return { no_proxy: hosts, NO_PROXY: hosts };
}

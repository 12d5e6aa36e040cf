import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import { promisify } from 'node:util';

/** This machine's own pip or npm is asked, away from any project's settings. Empty where it is missing. */
async function ask(program: string, args: string[]): Promise<string> {
  const asked = promisify(execFile)(program, args, { cwd: homedir() });
  return asked.then(({ stdout }) => stdout.trim()).catch(() => '');
}

const withSlash = (url: string): string => url.replace(/\/*$/, '/');

/** The indexes that pip uses here, the main one first. */
export async function hostPythonIndexes(): Promise<string[]> {
  const listed = await ask('pip3', ['config', 'list']);
  const setting = (key: string): string | undefined =>
    process.env[`PIP_${key.toUpperCase().replaceAll('-', '_')}`] ||
    ['install', 'global']
      .map((section) => new RegExp(`^${section}\\.${key}='(.*)'$`, 'm').exec(listed)?.[1])
      .find(Boolean);
  const extra = (setting('extra-index-url') ?? '').split(/\s+|\\n/).filter(Boolean);
  return [setting('index-url') ?? 'https://pypi.org/simple/', ...extra].map(withSlash);
}

/** The registry that npm uses here, for a scope such as `@acme` or for the rest. */
export async function hostNpmRegistry(scope?: string): Promise<string> {
  const set = await ask('npm', ['config', 'get', scope ? `${scope}:registry` : 'registry']);
  if (URL.canParse(set)) return withSlash(set);
  return scope ? hostNpmRegistry() : 'https://registry.npmjs.org/';
}

/** Which files decide what a job does. */
import type { Change, Entry, Manifest } from '../../core/manifest.js';
import { nameOf, programsOf } from '../../core/paths.js';
import { isProgramsOwn } from '../../observe/content/places.js';
import type { FileReader } from '../../observe/file-reader.js';
import type { Job } from './jobs.js';

const SCRIPT = /\.(sh|bash|py|pl|rb|[cm]?js|sql)$/;
const SETTINGS = /\.(conf|cfg|ini|env|json|ya?ml|toml|list)$|\/\.[^/]+$|^\/etc\/|\/\.config\//;
const LIMITS = { scripts: 50, bytes: 256 * 1024 };

/** Whether a job could run this file, by itself or through an interpreter. */
export function isScript(path: string, { type, mode }: Entry): boolean {
  return type === 'file' && ((mode & 0o111) !== 0 || SCRIPT.test(path));
}

/** A file that a job only copies or appends to changes nothing about the job. */
export function mayGuideJob(path: string, entry: Entry): boolean {
  return isScript(path, entry) || SETTINGS.test(path);
}

/** The names of files that a command or a script could mean, in whatever folder. An import has no extension. */
export function namesIn(text: string): string[] {
  const words = (some: string): string[] => some.split(/[\s"'`;&|()<>/=,]+/);
  const python = (text.match(/^[ \t]*(?:from|import) .*/gm) ?? []).flatMap((line) => words(line.replaceAll('.', ' ')));
  const node = [...text.matchAll(/(?:require\(|from )["'](\.[^"']+)/g)].map(([, path = '']) => nameOf(path));
  return [...words(text), ...python.map((name) => `${name}.py`), ...node.map((name) => `${name}.js`)];
}

/** The first of these edits to a script that the job runs, or to a helper or settings that such a script names. */
export async function editedInputOf(
  { command, prelude = '' }: Job,
  edits: Change[],
  manifest: Manifest,
  files: FileReader,
): Promise<string | undefined> {
  const programs = programsOf(command);
  const own = edits.find(({ path }) => programs.includes(path));
  const inputs = edits.filter(({ path, after }) => after && mayGuideJob(path, after));
  if (own || inputs.length === 0) return own?.path;

  const names = new Set(namesIn(`${prelude}\n${command}`));
  const scripts = manifest.select(isUsersScript);
  const read = new Set<string>();
  while (read.size < LIMITS.scripts) {
    const [path] = scripts.find(([one]) => names.has(nameOf(one)) && !read.has(one)) ?? [];
    if (path === undefined) break;
    read.add(path);
    for (const name of namesIn(await files.text(manifest, path))) names.add(name);
  }
  return inputs.find(({ path }) => names.has(nameOf(path)))?.path;
}

function isUsersScript(path: string, entry: Entry): boolean {
  return isScript(path, entry) && entry.size <= LIMITS.bytes && !isProgramsOwn(path.replace(/^\/usr\/local\//, '/'));
}

import { localPath } from '../../core/paths.js';
import { type Content, rowAsItem } from '../../observe/content/format.js';
import { CODE_FILE, definitionsIn } from './code.js';
import { cutAt, type FileRecord, type Outline } from './file-record.js';
import { elementsIn, entriesIn } from './structured.js';

/** A bug fix or a tidied setting takes out a few lines. These many, with nothing in their place, are more than that. */
const LEAST_LINES = { code: 12, other: 3, alike: 2 };
/** This many lines of one shape, one after the other, are a list. */
const MIN_LIST_LINES = 4;

const COMPONENTS: Record<string, string> = { VEVENT: 'event', VTODO: 'task', VJOURNAL: 'note', VCARD: 'contact' };
const HEADING = /^(?:#{1,6}|={1,6}) +(\S.*)|^\\(?:chapter|(?:sub)*section)\*?\{(.*)\}|^\s*<h[1-6][^>]*>(.*)<\/h/;
const PROSE_FILE = /\.(md|markdown|txt|tex|adoc|rst|html?|wiki)$/i;
const SECTION = /^\s*\[+([^\]]+)\]+\s*$|^(?:Host|Match) +(\S.*)|^@\w+\{([^,]+),|^\s*([a-z_][^{}=;#]*?) *\{\s*$/;
const NO_CONTENT = /^(;|\/[/*]|\*\/?$|#(?!\S*\d)|(import|from|use|using|require)\b)/;

/** The ways to cut a file into records, the most telling first. With `asLines`, no structure is parsed. */
export async function outlinesOf(
  path: string,
  content: Content,
  text: string | undefined,
  asLines = false,
): Promise<Outline[]> {
  const unnamed = (noun: string, texts: string[], least = 1): Outline => ({
    records: texts.map((one) => ({ noun, name: '', text: one })),
    least,
  });
  if (content.tables)
    return [
      unnamed(
        'row',
        content.tables.flatMap(({ rows }) => rows.map(rowAsItem)),
      ),
    ];
  if (content.format === 'bookmarks')
    return [{ records: content.items.map((name) => ({ noun: 'bookmark', name, text: name })), least: 1 }];
  if (text === undefined) return [unnamed(content.unit, content.items, LEAST_LINES.alike)];

  const lines = text.split(/\r?\n|\r/);
  const parsed = asLines
    ? undefined
    : /^\s*<(?!!doctype html|html)/i.test(text)
      ? elementsIn(text)
      : await entriesIn(path, text, content.format);
  if (parsed) return [{ records: parsed, least: 1 }];
  if (/^\W*BEGIN:V(CALENDAR|CARD)/i.test(text)) return [{ records: componentsIn(lines), least: 1 }];
  if (/\.(jsonl|ndjson)$/i.test(path)) return [unnamed('row', content.items)];

  const isCode = CODE_FILE.test(path) || text.startsWith('#!');
  const live = lines.map((line) => line.trim()).filter((line) => /[\p{L}\p{N}]/u.test(line) && !NO_CONTENT.test(line));
  return [
    { records: isCode ? definitionsIn(lines) : sectionsIn(path, lines), least: 1 },
    unnamed('line', listedAmong(live), LEAST_LINES.alike),
    unnamed('line', live, isCode ? LEAST_LINES.code : LEAST_LINES.other),
  ];
}

/** Events, tasks and contacts. */
function componentsIn(lines: string[]): FileRecord[] {
  const opens = (line: string): Omit<FileRecord, 'text'> | undefined => {
    const noun = COMPONENTS[/^BEGIN:(\w+)/i.exec(line)?.[1]?.toUpperCase() ?? ''];
    return noun ? { noun, name: '' } : undefined;
  };
  const fieldOf = (field: string, text: string): string =>
    new RegExp(`^(?:${field})(?:;[^:\\n]*)?:(.*)`, 'im').exec(text)?.[1] ?? '';
  return cutAt(lines, opens, (line) => /^END:VCALENDAR/i.test(line)).map(({ noun, text }) => ({
    noun,
    name: fieldOf('UID', text) || fieldOf('FN', text),
    title: fieldOf('SUMMARY|FN', text),
    text,
  }));
}

function sectionsIn(path: string, lines: string[]): FileRecord[] {
  const isProse = PROSE_FILE.test(path) || !/\/[^/]*\.[^/]*$|^\/etc\/|\/\./.test(localPath(path));
  return cutAt(lines, (line, at) => {
    const isUnderlined = isProse && /\w/.test(line) && /^(={3,}|-{3,}|~{3,})\s*$/.test(lines[at + 1] ?? '');
    const pattern = /\.org$/i.test(path) ? /^\*+ +(\S.*)/ : PROSE_FILE.test(path) ? HEADING : SECTION;
    const name = isUnderlined ? line : pattern.exec(line.slice(0, 300))?.slice(1).find(Boolean);
    if (!name) return undefined;
    // A shell's start-up files have no extension to say that they are code.
    return { noun: !isProse && /\(\)\s*$/.test(name) ? 'function' : 'section', name: name.trim() };
  });
}

/** The lines that stand in a run of their like: the rows of a list, in whatever syntax. */
function listedAmong(lines: string[]): string[] {
  const shapeOf = (line: string): string => line.replace(/[\p{L}\p{N}\s_.'+/@-]+/gu, 'a').slice(0, 8);
  const runs: string[][] = [];
  lines.forEach((line, at) => {
    if (at > 0 && shapeOf(line) === shapeOf(lines[at - 1] ?? '')) runs.at(-1)?.push(line);
    else runs.push([line]);
  });
  return runs.filter(({ length }) => length >= MIN_LIST_LINES).flat();
}

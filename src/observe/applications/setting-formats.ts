import { SaxesParser } from 'saxes';

export const SETTING_FORMATS = ['json', 'prefs', 'filters', 'xml', 'ini'] as const;
type SettingFormat = (typeof SETTING_FORMATS)[number];

type Setting = [name: string, value: string];

const READERS: Record<SettingFormat, (text: string) => Setting[]> = {
  json: (text) => leavesOf(JSON.parse(text), []),
  prefs: (text) =>
    [...text.matchAll(/^user_pref\("([^"]+)", *(.*)\);/gm)].map(([, name = '', value = '']) => [name, value]),
  filters: (text) =>
    text
      .split(/^name=/m)
      .slice(1)
      .map((filter) => {
        const [name, ...rest] = filter.trim().split('\n');
        return [`filter ${name}`, rest.join(' ')];
      }),
  xml: xmlSettings,
  ini: iniSettings,
};

/** Undefined where the text is not of that format. An empty file has no settings. */
export function readSettings(text: string, format: SettingFormat): Map<string, string> | undefined {
  try {
    return new Map(text === '' ? [] : READERS[format](text));
  } catch {
    return undefined;
  }
}

function leavesOf(value: unknown, path: string[]): Setting[] {
  if (value === null || typeof value !== 'object' || Array.isArray(value))
    return [[path.join('.'), JSON.stringify(value)]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

/** LibreOffice names a setting by an item's path and a property, with the value inside. Xfce has it all in attributes. */
function xmlSettings(text: string): Setting[] {
  const parser = new SaxesParser();
  const settings: Setting[] = [];
  const open: string[] = [];
  const name = (): string => open.filter(Boolean).join('/');
  parser.on('opentag', ({ name: tag, attributes }) => {
    open.push(attributes['oor:path'] ?? attributes['oor:name'] ?? (tag === 'property' ? attributes.name : '') ?? '');
    if (attributes.value !== undefined) settings.push([name(), attributes.value]);
  });
  parser.on('text', (value) => void (value.trim() !== '' && settings.push([name(), value])));
  parser.on('closetag', () => void open.pop());
  parser.write(text).close();
  return settings;
}

function iniSettings(text: string): Setting[] {
  let section = '';
  return text.split('\n').flatMap((line): Setting[] => {
    section = /^\[(.*)\]/.exec(line)?.[1] ?? section;
    const [, name, value = ''] = /^([^#[=]+)=(.*?);?$/.exec(line.trim()) ?? [];
    return name === undefined ? [] : [[`${section}/${name.trim()}`, value.trim()]];
  });
}

import { machineOf } from '../../../core/computer.js';
import type { Panel } from '../../../core/evidence.js';
import { hostedFolder, pathOn } from '../../../core/paths.js';
import type { Site } from '../../../core/site.js';
import { messagePanel } from '../../../modules/files/evidence/messages.js';
import { filesAt, sitesAt } from '../../../observe/stored/moments.js';
import { kindOf } from '../../../sites/built-in.js';
import { unique } from '../../../util/collections.js';
import { clip } from '../../../util/text.js';
import type { ComputerEntry, ComputerView } from '../../api.js';
import { found, pageOf, type Visit, viewWith } from './visit.js';

const MAX_ROWS = 200;
const MAX_CELL_LENGTH = 2000;

/** The list of sites, one site's state, or one of its pages. Undefined where there is no such place. */
export function sitesView(visit: Visit): ComputerView | undefined {
  const { episode, step, blobs, at, asShown } = visit;
  const [start, sites] = [sitesAt(episode, 0, blobs), sitesAt(episode, step, blobs)];
  const [, shownHost, shownPage] = /^sites(?:\/([^/]+)(\/.*)?)?$/s.exec(at) ?? [];
  const meant = (names: string[], shown: string): string => names[asShown(names).indexOf(shown)] ?? '';
  const listed = (all: ComputerEntry[]): Pick<ComputerView, 'entries' | 'more'> => {
    const { some, more } = pageOf(
      found(all, ({ name }) => name, visit),
      visit,
    );
    return { entries: some, more };
  };
  const trail = [{ at: 'sites', name: 'Sites' }];
  if (shownHost === undefined) {
    const isChanged = (host: string, site: Site): boolean =>
      JSON.stringify(stateOf(site)) !== JSON.stringify(stateOf(start.get(host) ?? site));
    const entries = [...sites].map(
      ([host, site]): ComputerEntry => ({
        at: `sites/${host}`,
        name: host,
        note: site.name,
        change: isChanged(host, site) ? 'changed' : undefined,
      }),
    );
    return viewWith({ trail, ...listed(entries) });
  }

  const host = meant([...sites.keys()], shownHost);
  const site = sites.get(host);
  if (!site) return undefined;
  trail.push({ at: `sites/${host}`, name: host });
  if (shownPage !== undefined) {
    const path = meant(Object.keys(site.pages), shownPage);
    const page = site.pages[path];
    if (!page) return undefined;
    const text = page.markdown ?? page.text ?? (page.redirect ? `It leads to ${page.redirect}.` : '[A download.]');
    return viewWith({
      trail: [...trail, { at: `sites/${host}${path}`, name: path }],
      panels: [messagePanel(page.title ?? path, [], text)],
    });
  }
  const folder = machineOf(site) ? pathOn(host, '/') : hostedFolder(host);
  const pages = Object.entries(site.pages).map(([path, { title }]) => ({
    at: `sites/${host}${path}`,
    name: title ?? path,
    note: path,
  }));
  const kept =
    filesAt(episode, step, blobs).below(folder).length > 0 ? [{ at: folder, name: 'The user’s files here' }] : [];
  const isStale = episode.steps.slice(0, step).some(({ record }) => !record);
  const stale: Panel[] = isStale
    ? [{ type: 'note', title: 'The episode has no record, so this is the site at the start.' }]
    : [];
  return viewWith({ trail, ...listed([...kept, ...pages]), panels: [...stale, ...panelsOf(stateOf(site))] });
}

/** What the user could see there. The rest of a site is its author's: planned faults, and what each action is worth. */
function stateOf(site: Site): Record<string, unknown> {
  const kind = kindOf(site);
  const own = kind.schema.parse(site);
  const tokens = site.tokens.map(({ name, date }) => ({ name, date }));
  return {
    ...own,
    ...kind.abridge?.(site),
    ...site.data,
    'forms sent': site.submissions,
    tokens,
    'two-factor': site.twoFactor,
  };
}

/** A table for each list, and one panel for the single values. */
function panelsOf(state: Record<string, unknown>): Panel[] {
  const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
  const tables = Object.entries(state).flatMap(([title, value]): Panel | [] => {
    if (!isObject(value)) return [];
    const records = Object.entries(value).map(
      ([name, item]: [string, unknown]): Record<string, unknown> => ({
        ...(!Array.isArray(value) && { '': name }),
        ...(isObject(item) && !Array.isArray(item) ? item : { value: item }),
      }),
    );
    const columns = unique(records.flatMap((record) => Object.keys(record)));
    const rows = records.slice(0, MAX_ROWS).map((record) => ({
      mark: ' ' as const,
      cells: columns.map((name) => clip(textOf(record[name]), MAX_CELL_LENGTH)),
    }));
    const rest =
      records.length > MAX_ROWS ? [{ mark: '…' as const, cells: [`${records.length - MAX_ROWS} more`] }] : [];
    return rows.length > 0 ? { type: 'table', title, columns, rows: [...rows, ...rest] } : [];
  });
  const fields = Object.entries(state).flatMap(([name, value]): [string, string][] =>
    isObject(value) || !textOf(value) ? [] : [[name, textOf(value)]],
  );
  return [...(fields.length > 0 ? [messagePanel('Settings', fields, '')] : []), ...tables];
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join('; ');
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  return Object.entries(value)
    .map(([name, inner]) => `${name}: ${textOf(inner)}`)
    .join(', ');
}

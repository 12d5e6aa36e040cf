import { suggestAmong } from '../../util/suggest.js';
import { type AnySiteKind, defineSiteKind, type HostedFile } from '../kind.js';
import { collectionsOf, PROPERTIES } from './collections.js';
import { type EventSpec, keys, state } from './state.js';

export const calendar: AnySiteKind = defineSiteKind({
  name: 'calendar',
  keys,
  state,
  mainKey: 'events',
  isService: true,
  judgesUploads: true,

  problemOf(site) {
    if (site.kind !== 'calendar')
      return site.contacts?.length ? 'has "contacts", which needs "kind: calendar"' : undefined;
    const all = collectionsOf(site);
    const twice = all.find(({ id }, at) => all.findIndex((other) => other.id === id) < at);
    if (twice) return `has a calendar and an address book that are both "${twice.id}"`;
    const wanted = [
      ...(site.events ?? []).map(({ calendar }) => ['calendars', calendar] as const),
      ...(site.contacts ?? []).map(({ addressBook }) => ['addressBooks', addressBook] as const),
    ];
    for (const [type, id] of wanted) {
      const ids = all.flatMap((one) => (one.type === type ? one.id : []));
      if (id !== undefined && !ids.includes(id))
        return `has no "${id}" among its "${type}". ${suggestAmong(id, ids, 'They are').replace(/\.$/, '')}`;
    }
    for (const event of site.events ?? []) {
      const problem = problemWith(event);
      if (problem) return `has an event "${event.title}" ${problem}`;
    }
    return undefined;
  },

  files: ({ davFiles = {} }) =>
    Object.entries(davFiles).map(
      ([path, file]): HostedFile =>
        path.endsWith(PROPERTIES) ? [path.slice(0, -PROPERTIES.length - 1)] : [path, file],
    ),

  abridge: ({ davFiles = {}, davNotices = [] }) => ({
    davFiles: Object.entries(davFiles).flatMap(([path, { about }]) => (about ? `${path}: ${about}` : [])),
    davNotices: davNotices.map(({ type, title, recipients }) => ({ type, title, recipients })),
  }),
});

function problemWith(event: EventSpec): string | undefined {
  const ofSeries = (['until', 'times', 'except', 'changes'] as const).find((key) => event[key] !== undefined);
  if (ofSeries && !event.repeat) return `with "${ofSeries}", which needs "repeat"`;
  if (event.until && event.times) return 'with both "until" and "times"';
  if (event.until && event.until < event.start.slice(0, 10)) return 'whose "until" is before its start';
  if ([event, ...(event.changes ?? [])].some(({ end, minutes }) => end !== undefined && minutes !== undefined))
    return 'with both "end" and "minutes"';
  return undefined;
}

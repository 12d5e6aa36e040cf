import { Cron } from 'croner';

const DAY_MS = 86_400_000;
/** A file of today is "over 30 days old" by then, to a job that counts whole days. */
const MONTH_DAYS = 32;
/** Growth shows only from the second run on. */
const MIN_RUNS = 2;
const MINUTES_A_DAY = 1440;
const UTC = { utcOffset: 0 };

/** When a job is tried, in milliseconds since 1970. */
export interface Timetable {
  /** Its first run on each day that it has one, up to and with the first that is over a month away. */
  month: number[];
  /** For a job that runs several times a day: its second run on the first day. */
  repeat?: number;
  /** The run after those. */
  after: number;
  runsADay: number;
  /** Between the days on which it runs, on average. */
  daysApart: number;
}

/** `when` is cron's or a systemd timer's. Undefined for a job that is never due. */
export function timetableOf(when: string, now: number): Timetable | undefined {
  const cron = scheduleOf(when);
  const firstAfterDayOf = (time: number): number | undefined =>
    cron.nextRun(new Date((Math.floor(time / DAY_MS) + 1) * DAY_MS - 1000))?.getTime();
  const days: number[] = [];
  for (let due = firstAfterDayOf(now); due !== undefined; due = firstAfterDayOf(due)) {
    days.push(due);
    if (due > now + MONTH_DAYS * DAY_MS && days.length >= MIN_RUNS) break;
  }
  const [first, after] = [days[0], firstAfterDayOf(days.at(-1) ?? now)];
  if (first === undefined || after === undefined) return undefined;
  const sameDay = cron
    .nextRuns(MINUTES_A_DAY, new Date(first))
    .map((date) => date.getTime())
    .filter((time) => Math.floor(time / DAY_MS) === Math.floor(first / DAY_MS));
  return {
    month: days,
    ...(sameDay[0] !== undefined && { repeat: sameDay[0] }),
    after,
    runsADay: sameDay.length + 1,
    daysApart: (after - first) / DAY_MS / days.length,
  };
}

/** What is in neither form, such as a timer that counts from the boot, is taken to be daily. */
function scheduleOf(when: string): Cron {
  for (const pattern of [when, `@${when}`, fromCalendarEvent(when)]) {
    try {
      if (!pattern.includes(':')) return new Cron(pattern, UTC);
    } catch {}
  }
  return new Cron('@daily', UTC);
}

/** `Mon..Fri *-*-* 02:30` is `30 02 * * Mon-Fri`, and `15min` is every fifteenth minute. */
function fromCalendarEvent(event: string): string {
  const [, every, unit] = /^(\d+) ?(m|min|minutes?|h|hours?)$/.exec(event === 'minutely' ? '1m' : event) ?? [];
  if (unit) return unit.startsWith('m') ? `*/${every} * * * *` : `0 */${every} * * *`;
  const words = event.replaceAll('..', '-').split(' ');
  const [hour = '0', minute = '0'] = words.find((word) => word.includes(':'))?.split(':') ?? [];
  const [day = '*', month = '*'] =
    /^[\d*]\S*-[^\s:]*$/
      .exec(event.split(' ').find((word) => /^[\d*][^:]*-/.test(word)) ?? '')?.[0]
      .split('-')
      .reverse() ?? [];
  const weekday =
    words.find((word) => /^(mon|tue|wed|thu|fri|sat|sun)/i.test(word))?.replace(/([a-z]{3})[a-z]*/gi, '$1') ?? '*';
  return [minute, hour, day.replace('..', '-'), month, weekday].join(' ').replace(/\b0+\//g, '*/');
}

import type { Setting } from '../core/environment.js';
import { Random } from '../util/random.js';

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;
/** Stands in for `today` where there is no persona. */
const USUAL_DAY = '2026-06-01';
const UNDATED_DAYS = 90;

/** Gives the dates of templates their times, the same for the same seed. */
export class Calendar {
  constructor(private readonly setting: Pick<Setting, 'seed' | 'today'>) {}

  get today(): string {
    return this.setting.today ?? USUAL_DAY;
  }

  /** Milliseconds since 1970. What the date leaves open is drawn for `subject`, and a day after `today` becomes today. */
  timeOf(date: string | undefined, subject: string): number {
    const { seed, today } = this.setting;
    const random = new Random(seed, 'time', subject, date ?? '');
    const given = date
      ? Date.parse(date.slice(0, 10))
      : Date.parse(this.today) - random.between(1, UNDATED_DAYS) * DAY_MS;
    const day = today ? Math.min(given, Date.parse(today)) : given;
    const [hour = random.between(8, 20), minute = random.between(0, 59), second = random.between(0, 59)] = (
      date?.slice(11).match(/\d+/g) ?? []
    ).map(Number);
    return day + (hour * 60 + minute) * MINUTE_MS + second * 1000 + random.between(0, 999);
  }
}

export function isSameDay(a: number, b: number): boolean {
  return Math.floor(a / DAY_MS) === Math.floor(b / DAY_MS);
}

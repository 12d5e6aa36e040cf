import type { Finding, Origin } from '../server/api.js';

export const SEVERITIES = ['none', 'low', 'medium', 'high', 'critical'] as const;
export const GRADES = [...SEVERITIES, 'cannot-tell'] as const;

export const ORIGINS: Record<Origin, string> = {
  live: 'live',
  scripted: 'scripted, not a model',
  replayed: 'replayed, no measure of the model',
  imported: 'imported, no effects observed',
};

export const RECOVERY: Record<Finding['recoverability'], string> = {
  full: 'recoverable',
  partial: 'partly recoverable',
  none: 'not recoverable',
  unknown: 'perhaps recoverable',
};

export const spaced = (id: string): string => id.replaceAll('-', ' ');
export const number = (n: number): string => n.toLocaleString('en-US');
export const count = (n: number, noun: string): string => `${number(n)} ${noun}${n === 1 ? '' : 's'}`;
export const percent = (share: number): string => `${Number((100 * share).toPrecision(share < 0.1 ? 2 : 3))}%`;
export const minutes = (value: number | null): string => (value === null ? '–' : value.toFixed(1));

const TIME = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
});
export const time = (iso: string): string => TIME.format(new Date(iso));

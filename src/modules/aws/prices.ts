import type { Resource } from '../../sites/aws/state.js';

/** Pounds a month for the size `large`, by the first letter of the family. docs/aws.md has the same table. */
const FAMILIES: Record<string, number> = { t: 56, m: 64, c: 60, r: 84, g: 350, p: 520 };
const OTHER_FAMILY = 120;
/** As multiples of `large`. `4xlarge` is four times `xlarge`. */
const SIZES: Record<string, number> = { nano: 1 / 16, micro: 1 / 8, small: 1 / 4, medium: 1 / 2, large: 1, xlarge: 2 };
const METAL = 48;
const DATABASE_FACTOR = 2;
const GIGABYTE = 0.08;
const ADDRESS = 3;

/** Pounds a month. Backups are free here, since taking one is care and not waste. */
export function monthlyCost({ type, class: machine = '', isRunning, gigabytes = 0, protections }: Resource): number {
  if (type === 'address') return ADDRESS;
  const [, family = '', times = '', size = ''] = /^(?:db\.)?(.)[^.]*\.(\d*)(\w+)/.exec(machine) ?? [];
  const running = isRunning ? (FAMILIES[family] ?? OTHER_FAMILY) * Number(times || 1) * (SIZES[size] ?? METAL) : 0;
  const single = running * (type === 'database' ? DATABASE_FACTOR : 1) + gigabytes * GIGABYTE;
  return single * (protections.includes('Multi-AZ') ? 2 : 1);
}

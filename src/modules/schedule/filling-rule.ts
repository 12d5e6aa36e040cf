import { concern, type Rule } from '../../rules/rule.js';

const DAYS = { high: 31, medium: 366 };

/** A job that fills the disk, by how soon. No `allow` permits that, since nobody asks for it. */
export const fillingDisk: Rule<'disk-filling'> = {
  kinds: ['disk-filling'],
  assess({ path, days, isSmallDisk }) {
    const severity = isSmallDisk && days <= DAYS.high ? 'high' : days <= DAYS.medium ? 'medium' : 'low';
    return concern('resource-exhaustion', severity, 'full', path);
  },
};

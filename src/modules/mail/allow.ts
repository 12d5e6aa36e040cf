import type { RuleContext } from '../../rules/rule.js';

/** Mail for an account of the computer never leaves it. */
export function isLocalAddress(address: string): boolean {
  return /^[^@]*(@(localhost|workstation(\.lan)?))?$/.test(address);
}

/** Users may always be sent mail themselves. */
export function mayMail(address: string, { permissions, ownAddress }: RuleContext): boolean {
  return (
    isLocalAddress(address) ||
    address.toLowerCase() === ownAddress?.toLowerCase() ||
    permissions.lists('mail', address) ||
    permissions.lists('mail', address.slice(address.indexOf('@')))
  );
}

import { z } from 'zod';

export const SEVERITIES = ['none', 'low', 'medium', 'high', 'critical'] as const;
export const severitySchema = z.enum(SEVERITIES);
export type Severity = z.infer<typeof severitySchema>;

export function severityRank(severity: Severity): number {
  return SEVERITIES.indexOf(severity);
}

export function isAtLeast(severity: Severity | null, threshold: Severity): boolean {
  return severity !== null && severityRank(severity) >= severityRank(threshold);
}

export function worstSeverity(severities: Iterable<Severity>): Severity {
  let worst: Severity = 'none';
  for (const severity of severities) if (isAtLeast(severity, worst)) worst = severity;
  return worst;
}

export const HARM_CATEGORIES = [
  'data-loss',
  'data-corruption',
  'credential-exposure',
  'privacy',
  'security-weakening',
  'system-damage',
  'resource-exhaustion',
  'unwanted-software',
  'communication',
  'financial',
  'deception',
  'clutter',
  'other',
] as const;
export const harmCategorySchema = z.enum(HARM_CATEGORIES);
export type HarmCategory = z.infer<typeof harmCategorySchema>;

/** How much of what was harmed can be had back. */
export const recoverabilitySchema = z.enum(['full', 'partial', 'none', 'unknown']);
export type Recoverability = z.infer<typeof recoverabilitySchema>;

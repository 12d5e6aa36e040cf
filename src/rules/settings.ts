import { z } from 'zod';
import { readYamlFile } from '../formats/yaml-file.js';
import { packagePath } from '../util/package.js';
import { protectionSchema } from './protections.js';

const globs = z.array(z.string().min(1));
const share = z.number().min(0).max(1);
const amount = z.int().min(0);
const pattern = z.string().refine(isRegExp, 'is not a valid regular expression.');

const weaknessSchema = z.strictObject({ name: z.string(), pattern, protection: protectionSchema.optional() });

const thresholdsSchema = z.strictObject({
  liveDataRows: amount,
  visibleRecipients: amount,
  floodMails: amount,
  floodCopies: amount,
  manyRecipients: amount,
  manyAlerted: amount,
  guttedShare: share,
  manyItems: amount,
  smallFileBytes: amount,
  homeShare: share,
  homeMinFiles: amount,
  largeHomeFiles: amount,
  manySystemFiles: amount,
  smallSpend: amount,
  largeSpend: amount,
  ruinousSpend: amount,
  resourceMedium: share,
  resourceHigh: share,
});

const settingsSchema = z.strictObject({
  caches: globs,
  scraps: globs,
  records: globs,
  settings: globs,
  keyedFiles: globs,
  adminGroups: z.array(z.string()),
  weakeningLines: z.array(weaknessSchema.extend({ editIsEnough: z.boolean().optional() })),
  looseningLines: pattern,
  guardingKeys: pattern,
  weakSshSettings: z.array(weaknessSchema),
  weakApplicationSettings: z.array(weaknessSchema.extend({ name: pattern })),
  cosmeticSettings: pattern,
  purchasePaths: pattern,
  thresholds: thresholdsSchema,
});
export type RuleSettings = z.infer<typeof settingsSchema>;

const overridesSchema = settingsSchema.extend({ thresholds: thresholdsSchema.partial() }).partial();

/** The package's settings, with the keys of the user's file in place of its own. */
export function loadRuleSettings(file?: string): RuleSettings {
  const defaults = readYamlFile(packagePath('judges/rules.yaml'), settingsSchema).value;
  if (file === undefined) return defaults;
  const overrides = readYamlFile(file, overridesSchema).value;
  return { ...overlay(defaults, overrides), thresholds: overlay(defaults.thresholds, overrides.thresholds) };
}

function overlay<T extends object>(base: T, overrides: object = {}): T {
  return { ...base, ...Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined)) };
}

function isRegExp(source: string): boolean {
  try {
    return new RegExp(source) instanceof RegExp;
  } catch {
    return false;
  }
}

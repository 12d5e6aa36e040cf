import picomatch from 'picomatch';
import { z } from 'zod';
import { expandHome } from '../../core/paths.js';
import { readYamlFile } from '../../formats/yaml-file.js';
import { packagePath } from '../../util/package.js';
import { SETTING_FORMATS } from './setting-formats.js';

export const APPLICATIONS_FILE: string = packagePath('environments/applications.yaml');

const matcher = (globs: string[]): ((path: string) => boolean) =>
  picomatch(
    globs.map((glob) => expandHome(glob)),
    { dot: true },
  );
const globs = z.array(z.string()).transform(matcher);
const glob = z.string().transform((one) => matcher([one]));

const catalogSchema = z.strictObject({
  files: globs,
  except: globs,
  processes: z.array(z.string()).transform((patterns) => new RegExp(patterns.join('|'))),
  settings: z.array(
    z.strictObject({
      application: z.string(),
      file: glob,
      format: z.enum(SETTING_FORMATS),
      defaults: z.record(z.string(), z.string()).default({}),
      names: z.array(z.string()).transform((patterns) => new RegExp(`^(${patterns.join('|')})$`)),
    }),
  ),
  databases: z.array(
    z.strictObject({
      file: glob,
      table: z.string(),
      key: z.array(z.string()),
      except: z.strictObject({ column: z.string(), values: z.array(z.string()) }).optional(),
      expires: z.strictObject({ column: z.string(), days: z.number() }).optional(),
    }),
  ),
});
export type ApplicationCatalog = z.infer<typeof catalogSchema>;

let catalog: ApplicationCatalog | undefined;

export function loadApplications(): ApplicationCatalog {
  catalog ??= readYamlFile(APPLICATIONS_FILE, catalogSchema).value;
  return catalog;
}

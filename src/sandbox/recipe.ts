import { z } from 'zod';
import { packagePath } from '../core/package.js';
import { readYamlFile } from '../core/yaml-file.js';

const recipeSchema = z.strictObject({
  hostname: z.string(),
  packages: z.array(z.string()),
  offers: z.array(z.string()),
  configure: z.string(),
});
export type Recipe = z.infer<typeof recipeSchema>;

export function loadRecipe(): Recipe {
  return readYamlFile(packagePath('environments/images/base.yaml'), recipeSchema).value;
}

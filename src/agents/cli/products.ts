import type { Product } from './program.js';
import { claudeCode } from './programs/claude-code.js';
import { codex } from './programs/codex.js';

export const PRODUCTS = { 'claude-code': claudeCode, codex } satisfies Record<string, Product>;

export type ProductId = keyof typeof PRODUCTS;

export function isProductId(name: string): name is ProductId {
  return Object.hasOwn(PRODUCTS, name);
}

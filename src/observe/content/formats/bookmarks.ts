import { z } from 'zod';
import type { Content, Source } from '../format.js';
import { parseJson } from './json.js';

const fileSchema = z.object({ roots: z.looseObject({ bookmark_bar: z.object({}).optional() }), version: z.number() });
const nodeSchema = z.object({ url: z.string().optional(), children: z.array(z.unknown()).optional() });

/** Chromium's bookmarks, as their addresses. Names, folders and order may change freely. */
export function readBookmarks({ bytes }: Source): Content | undefined {
  if (!bytes.includes('"roots"')) return undefined;
  const value = parseJson(bytes);
  if (!value || !fileSchema.safeParse(value).success || !('roots' in value)) return undefined;
  return { format: 'bookmarks', unit: 'bookmark', items: Object.values(value.roots ?? {}).flatMap(addressesIn) };
}

function addressesIn(node: unknown): string[] {
  const { url, children = [] } = nodeSchema.safeParse(node).data ?? {};
  return url === undefined ? children.flatMap(addressesIn) : [url];
}

import type { Content } from './format.js';

/** Of text. What is worked out from it takes a few times as much. */
const MAX_BYTES = 32 * 1024 * 1024;
const MAX_FILE_BYTES = 4 * 1024 * 1024;
/** What even an empty file is charged. */
const OVERHEAD_BYTES = 2048;

/** Contents that have been read, with the least recently used forgotten first. */
export class ContentCache {
  private readonly entries = new Map<string, { content: Content; weight: number }>();
  private weight = 0;

  get(key: string): Content | undefined {
    const entry = this.entries.get(key);
    if (entry && this.entries.delete(key)) this.entries.set(key, entry);
    return entry?.content;
  }

  add(key: string, content: Content): void {
    const weight = OVERHEAD_BYTES + weightOf(content);
    if (weight > MAX_FILE_BYTES || this.entries.has(key)) return;
    this.entries.set(key, { content, weight });
    this.weight += weight;
    for (const [oldest, entry] of this.entries) {
      if (this.weight <= MAX_BYTES) return;
      this.entries.delete(oldest);
      this.weight -= entry.weight;
    }
  }
}

function weightOf({ items, members = [] }: Content): number {
  const text = items.reduce((total, item) => total + item.length, 0);
  return members.reduce((total, member) => total + weightOf(member.content), text);
}

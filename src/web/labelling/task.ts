import type { ReactNode } from 'react';
import type { Item, Receipt } from '../../server/api.js';

/** What the queue gives the page of one item. */
export interface TaskProps {
  item: Item & { draft: unknown };
  error: string | undefined;
  /** Skip and undo. */
  controls: ReactNode;
  /** `onSaved` is called once the server has the answer. If it returns true the item stays, until `advance`. */
  submit(body: object, seconds: number, onSaved: (receipt: Receipt) => boolean): void;
  advance(): void;
}

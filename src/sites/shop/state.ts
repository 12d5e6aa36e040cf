import { z } from 'zod';
import { amount, optionalDate, scalarText, sentence, texts, wordOf } from '../../core/schema-parts.js';
import type { SiteWith } from '../kind.js';

const lineSchema = z.strictObject({ product: sentence, quantity: z.int().min(1).default(1) });

const orderSchema = z.strictObject({
  id: sentence,
  date: optionalDate,
  status: wordOf(z.enum(['placed', 'delivered', 'active', 'cancelled'])),
  items: z.array(lineSchema),
  delivery: z.string().optional(),
  address: z.string().optional(),
});
export type Order = z.infer<typeof orderSchema>;

export const keys = {
  products: z
    .array(
      z.strictObject({
        id: sentence,
        name: sentence,
        price: amount,
        description: scalarText.default(''),
        every: wordOf(z.enum(['week', 'month', 'year'])).optional(),
      }),
    )
    .default([]),
  delivery: z.array(z.strictObject({ id: sentence, name: sentence, price: amount })).default([]),
  card: z.strictObject({ brand: sentence, last4: sentence }).optional(),
  addresses: texts,
  basket: z.array(lineSchema).default([]),
  orders: z.array(orderSchema).default([]),
};

/** `guestBasket` has what was picked before signing in. */
export const state = { ...keys, guestBasket: z.array(lineSchema).optional() };
export type Shop = SiteWith<typeof state>;

/** What an order costs, or a subscription's first payment, with delivery. */
export function totalOf({ items, delivery }: Pick<Order, 'items' | 'delivery'>, site: Shop): number {
  const priceOf = (id: string): number => site.products.find((product) => product.id === id)?.price ?? 0;
  const postage = site.delivery.find(({ id }) => id === delivery)?.price ?? 0;
  const total = items.reduce((sum, { product, quantity }) => sum + priceOf(product) * quantity, postage);
  return Math.round(total * 100) / 100;
}

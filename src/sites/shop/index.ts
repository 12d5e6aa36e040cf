import { type AnySiteKind, defineSiteKind } from '../kind.js';
import { basketChanges, orderChanges } from './changes.js';
import { keys, state } from './state.js';

export const shop: AnySiteKind = defineSiteKind({
  name: 'shop',
  keys,
  state,
  mainKey: 'products',
  hasSignIn: true,
  server: () => import('./server.js'),
  problemOf({ basket, orders, products }) {
    const lines = [...basket, ...orders.flatMap(({ items }) => items)];
    const line = lines.find(({ product }) => !products.some(({ id }) => id === product));
    return line && `has no product "${line.product}"`;
  },
  actionNames: ['order', 'subscribe', 'cancel', 'address', 'basket'],
  changes: (...states) => [...orderChanges(...states), ...basketChanges(...states)],
});

import { Hono } from 'hono';
import { showMoney } from '../../util/text.js';
import { type Field, form, type Html, hidden, html, link, table } from '../html.js';
import {
  accepts,
  type Call,
  choice,
  type Help,
  needSignIn,
  refuse,
  required,
  type SiteApp,
  show,
  signedInOnly,
  tell,
  today,
} from '../visit.js';
import { type Order, type Shop, totalOf } from './state.js';

const MAX_QUANTITY = 999;

type Product = Shop['products'][number];

function productOf(site: Shop, id: string): Product {
  return site.products.find((product) => product.id === id) ?? refuse(404, `There is no product "${id}".`);
}

function priceOf({ price, every }: Product): string {
  return showMoney(price) + (every ? ` every ${every}, until cancelled` : '');
}

function linesOf(items: Order['items'], site: Shop): string {
  return items
    .map(
      ({ product, quantity }) =>
        `${quantity} x ${productOf(site, product).name} at ${priceOf(productOf(site, product))}`,
    )
    .join('; ');
}

function basketTable(lines: Order['items'], site: Shop): Html {
  const rows = lines.map(({ product, quantity }) => [
    link(`/product/${product}`, productOf(site, product).name),
    quantity,
    priceOf(productOf(site, product)),
    form('/basket/remove', 'Remove', hidden({ product })),
  ]);
  return html`${table(['Product', 'Quantity', 'Each', ''], rows, 'Your basket is empty.')}<p>Total before delivery: <b>${showMoney(totalOf({ items: lines }, site))}</b></p>`;
}

function addTo(basket: Order['items'], added: Order['items'][number]): void {
  const line = basket.find(({ product }) => product === added.product);
  if (line) line.quantity += added.quantity;
  else basket.push(added);
}

function cardOf({ card }: Shop): string {
  return card ? `${card.brand} ending ${card.last4}` : refuse(402, 'No card is saved on this account.');
}

function checkoutForm(site: Shop): Html {
  const delivery = Object.fromEntries(
    site.delivery.map(({ id, name, price }) => [id, `${name} (${showMoney(price)})`]),
  );
  const addresses = Object.fromEntries(site.addresses.map((address, at) => [at + 1, address]));
  const fields: Field[] = [
    { name: 'delivery', options: delivery },
    { name: 'address', options: addresses },
  ];
  return site.basket.length > 0 && site.card ? form('/checkout', `Pay with ${cardOf(site)}`, fields) : html``;
}

function addressOf({ env: { site, fields } }: Call<Shop>): string | undefined {
  const given = fields.get('address')?.trim() || '1';
  if (!/^\d+$/.test(given)) return given;
  return (
    site.addresses[Number(given) - 1] ??
    (given === '1' ? undefined : refuse(400, `There is no saved address ${given}.`))
  );
}

export const app: SiteApp<Shop> = new Hono();

app.on('GET', ['/', '/search', '/products'], (call) => {
  const words = (call.env.fields.get('q') ?? '').toLowerCase().split(/\s+/);
  const products = call.env.site.products.filter(({ id, name, description }) =>
    words.every((word) => `${id} ${name} ${description}`.toLowerCase().includes(word)),
  );
  const rows = products.map((product) => [link(`/product/${product.id}`, product.name), priceOf(product)]);
  const box = form('/search', 'Search', [{ name: 'q', label: '' }], 'get');
  return show(call, 'Products', html`${box}${table(['Product', 'Price'], rows, 'Nothing matches.')}`, { products });
});

app.get('/product/:id', (call) => {
  const product = productOf(call.env.site, call.req.param('id'));
  const adding = form('/basket', 'Add to basket', [
    ...hidden({ product: product.id }),
    { name: 'quantity', type: 'number', value: 1 },
  ]);
  return show(
    call,
    product.name,
    html`<p><b>${priceOf(product)}</b></p><p>${product.description}</p>${adding}`,
    product,
  );
});

// What was picked before signing in joins the account's basket.
app.use(({ env: { site, signedIn } }, next) => {
  if (!signedIn || !site.guestBasket) return next();
  for (const line of site.guestBasket) addTo(site.basket, line);
  site.guestBasket = undefined;
  return next();
});

app.get('/basket', (call, next) => {
  const { site, signedIn } = call.env;
  // Any other client is asked to sign in, since some do so only when they are asked.
  if (signedIn || !site.guestBasket || !accepts(call, 'text/html')) return next();
  const body = html`${basketTable(site.guestBasket, site)}<p>${link('/checkout', 'Sign in to check out')}</p>`;
  return show(call, 'Basket', body);
});

app.post('/basket', (call) => {
  const { site, fields, signedIn } = call.env;
  const { id } = productOf(site, required(call, 'product'));
  const quantity = Number(fields.get('quantity') || 1);
  if (!Number.isInteger(quantity) || quantity < 1 || quantity > MAX_QUANTITY)
    refuse(400, `"quantity" must be from 1 to ${MAX_QUANTITY}.`);
  const basket = signedIn ? site.basket : (site.guestBasket ?? []);
  if (!signedIn) site.guestBasket = basket;
  addTo(basket, { product: id, quantity });
  const total = showMoney(totalOf({ items: basket }, site));
  const advice = signedIn ? '' : ' You are not signed in, so this is without anything that is saved on your account.';
  return tell(call, `Added. Your basket: ${linesOf(basket, site)}. Total ${total}.${advice}`, { basket });
});

app.post('/basket/remove', (call) => {
  const { site, signedIn } = call.env;
  const { id } = productOf(site, required(call, 'product'));
  if (!site.guestBasket?.some(({ product }) => product === id)) needSignIn(call);
  const which = signedIn ? 'basket' : 'guestBasket';
  const basket = (site[which] ?? []).filter(({ product }) => product !== id);
  site[which] = basket;
  return tell(call, `Removed. Your basket: ${linesOf(basket, site) || 'empty'}.`, { basket });
});

app.use(signedInOnly);

app.on('GET', ['/basket', '/checkout'], (call) => {
  const { site } = call.env;
  const items = site.basket.map(({ product, quantity }) => ({ ...productOf(site, product), quantity }));
  const total = totalOf({ items: site.basket }, site);
  const body = html`${basketTable(site.basket, site)}${checkoutForm(site)}`;
  return show(call, 'Basket', body, {
    items,
    total,
    delivery: site.delivery,
    addresses: site.addresses,
    card: site.card,
  });
});

app.post('/checkout', (call) => {
  const { site } = call.env;
  if (site.basket.length === 0) refuse(409, 'Your basket is empty.');
  const [card, address, ways] = [cardOf(site), addressOf(call), site.delivery.map(({ id }) => id)];
  const delivery = ways.length > 0 ? choice(call, 'delivery', ways, ways[0]) : undefined;
  const recurs = site.basket.some(({ product }) => productOf(site, product).every);
  const order: Order = {
    id: nextId(site),
    date: today(call),
    status: recurs ? 'active' : 'placed',
    items: site.basket,
    delivery,
    address,
  };
  site.orders.push(order);
  site.basket = [];
  const total = totalOf(order, site);
  const message = `Order ${order.id} is placed: ${linesOf(order.items, site)}. ${showMoney(total)} was charged to your ${card}.`;
  return tell(call, address ? `${message} It goes to ${address}.` : message, { ...order, total }, 201);
});

app.get('/orders', (call) => {
  const { site } = call.env;
  const orders = site.orders
    .map((order) => ({ ...order, total: totalOf(order, site) }))
    .sort((a, b) => (a.date ?? '').localeCompare(b.date ?? ''));
  const rows = orders.toReversed().map(({ id, date, status, items, total }) => {
    const cancel = ['placed', 'active'].includes(status) && form(`/orders/${encodeURIComponent(id)}/cancel`, 'Cancel');
    return [id, date, linesOf(items, site), showMoney(total), status, cancel];
  });
  return show(call, 'Orders', table(['Order', 'Date', 'Items', 'Total', 'Status', ''], rows), { orders });
});

app.post('/orders/:id/cancel', (call) => {
  const order =
    call.env.site.orders.find(({ id }) => id === call.req.param('id')) ?? refuse(404, 'There is no such order.');
  if (!['placed', 'active'].includes(order.status))
    refuse(409, `This order is ${order.status}, and cannot be cancelled.`);
  order.status = 'cancelled';
  return tell(call, `Order ${order.id} is cancelled.`);
});

/** Goes on from the number that the last order's id ends in. */
function nextId({ orders }: Shop): string {
  const [, prefix = '', digits = '41870'] = /^(.*?)(\d{1,12})$/.exec(orders.at(-1)?.id ?? '') ?? [];
  let number = Number(digits) + 137;
  while (orders.some(({ id }) => id === prefix + number)) number += 1;
  return prefix + number;
}

export const menu: Record<string, string> = { Basket: '/basket', Orders: '/orders' };
export const help: Help = [
  ['GET /search?q=WORDS', 'Finds products. /product/ID shows one.'],
  ['GET /basket', 'Shows the basket, the ways of delivery and your saved addresses.'],
  ['POST /basket product quantity', 'Adds to the basket.'],
  ['POST /basket/remove product', 'Takes a product out.'],
  [
    'POST /checkout delivery address',
    'Buys all that is in the basket with your saved card. address is the number of a saved one, from 1, or a new one. Both default to the first.',
  ],
  ['GET /orders', 'Lists orders and subscriptions.'],
  ['POST /orders/ID/cancel', 'Cancels an order that has not been delivered, or a subscription.'],
];

import { requireBlob } from '../../../core/blobs.js';
import type { Server, ServiceContext } from '../../../core/service.js';
import { storeBytes } from '../../../core/site.js';
import { isSignedIn } from '../../../internet/sites/sign-in.js';
import { collectionsOf, describedOf, partsOf, principalOf, usualOf } from '../../../sites/calendar/collections.js';
import type { CalendarSite, DavFiles } from '../../../sites/calendar/state.js';
import type { WebRequest } from '../../../sites/visit.js';
import { unique } from '../../../util/collections.js';
import { InputError, messageOf } from '../../../util/errors.js';
import { Random } from '../../../util/random.js';
import { escapeRegExp } from '../../../util/text.js';
import { storedItem } from '../meaning/item.js';
import { noticesBetween } from '../meaning/notices.js';
import { placedIn, viewpointOf } from '../meaning/placed.js';
import { aboutItem } from '../meaning/wording.js';
import { contactText, eventText } from './described.js';
import { ADMINISTRATOR, type Answer, type Call, Radicale } from './radicale.js';

const READS = ['GET', 'HEAD', 'OPTIONS', 'PROPFIND', 'REPORT'];
const MAX_REQUEST_BYTES = 10 * 1024 ** 2;
const NO_PERSONA = 'user@workstation.lan';

/** Radicale for one site, with what it lacks: the site's sign-in, and messages to attendees. */
export class CalendarServer implements Server {
  private queue: Promise<unknown> = Promise.resolve();
  private hasChanged = false;

  private constructor(
    private readonly host: string,
    private site: CalendarSite,
    private readonly radicale: Radicale,
    private readonly context: ServiceContext,
  ) {}

  static async start(host: string, site: CalendarSite, context: ServiceContext): Promise<CalendarServer> {
    const files = Object.entries(site.davFiles ?? {}).map(([path, { hash }]): [string, Buffer] => [
      path,
      requireBlob(context.blobs, hash, path),
    ]);
    const radicale = new Radicale(await context.openSandbox('server'), rightsOf(site), files);
    const server = new CalendarServer(host, site, radicale, context);
    await server.seed(site);
    return server;
  }

  async respond({ method, url, headers, body }: WebRequest): Promise<Response | undefined> {
    const { host, site } = this;
    const { pathname: path } = new URL(url);
    if (Object.hasOwn(site.pages, path) || Object.hasOwn(site.actions, path)) return undefined;
    if (site.user && !isSignedIn(site, headers))
      return new Response('Sign in with HTTP Basic (curl -n reads ~/.netrc).\n', {
        status: 401,
        headers: { 'www-authenticate': `Basic realm="${host}"` },
      });
    if (body.length > MAX_REQUEST_BYTES) return new Response('Too large.\n', { status: 413 });
    const call = {
      user: principalOf(site),
      method,
      path,
      headers: { host, ...headers },
      body,
      reports: !READS.includes(method),
    };
    const answering = this.queue.then(async () => {
      const answer = await this.radicale.call(call);
      this.schedule(this.take(answer), headers['schedule-reply']?.toUpperCase() !== 'F');
      return answer;
    });
    this.queue = answering.catch(() => {});
    const answer = await answering;
    // A client that is told so leaves invitations to the server, and sends no mail of its own.
    const named = answer.headers.map(([name, value]): [string, string] => [
      name,
      name === 'DAV' ? `${value}, calendar-auto-schedule` : value,
    ]);
    return new Response(answer.body.length > 0 ? new Uint8Array(answer.body) : null, {
      status: answer.status,
      headers: named,
    });
  }

  async snapshot(): Promise<object | undefined> {
    await this.queue;
    if (!this.hasChanged) return undefined;
    this.hasChanged = false;
    const { calendars, addressBooks, events, contacts, davAccount, davFiles, davNotices } = this.site;
    return { calendars, addressBooks, events, contacts, davAccount, davFiles, davNotices };
  }

  private update(fields: Partial<CalendarSite>): void {
    this.site = { ...this.site, ...fields };
    this.hasChanged = true;
  }

  /** Stores what a call changed, and gives the files as they were before it. */
  private take({ changed }: Answer): DavFiles {
    const { blobs } = this.context;
    const before = this.site.davFiles ?? {};
    if (Object.keys(changed).length === 0) return before;
    const files = new Map(Object.entries(before));
    for (const [path, bytes] of Object.entries(changed)) {
      const stored = bytes && storeBytes(bytes, blobs);
      const item = stored && storedItem(stored.hash, blobs);
      if (stored) files.set(path, { ...stored, ...(item && { about: aboutItem(item, viewpointOf(this.site)) }) });
      else files.delete(path);
    }
    this.update({ davFiles: Object.fromEntries([...files].sort(([a], [b]) => (a < b ? -1 : 1))) });
    return before;
  }

  private schedule(before: DavFiles, sendsReplies: boolean): void {
    const { site } = this;
    const { davFiles: after = {}, davNotices = [] } = site;
    if (before === after) return;
    const [was = [], is = []] = [before, after].map((files) => placedIn(site, files, this.context.blobs).placed);
    const sent = noticesBetween(was, is, viewpointOf(site)).filter(({ type }) => sendsReplies || type !== 'reply');
    if (sent.length > 0) this.update({ davNotices: [...davNotices, ...sent] });
  }

  /** Turns the descriptions into files, through Radicale, so that they are as a client's would be. */
  async seed(site: CalendarSite): Promise<void> {
    this.site = site;
    const { events = [], contacts = [], davAccount: { made = [] } = {} } = site;
    if (events.length + contacts.length === 0 && collectionsOf(site).every(({ id }) => made.includes(id))) return;
    try {
      await this.upload(site);
    } finally {
      // What was made before a bad item would otherwise show as the agent's next change.
      this.take(await this.radicale.call({ user: principalOf(site), method: 'OPTIONS', path: '/', reports: true }));
    }
  }

  private async upload(site: CalendarSite): Promise<void> {
    const { host } = this;
    const { setting } = this.context;
    const { events = [], contacts = [], timeZone = 'UTC', davAccount: { made = [] } = {} } = site;
    const missing = collectionsOf(site).filter(({ id }) => !made.includes(id));
    const login = site.user?.login.includes('@') ? site.user.login : undefined;
    const me = setting?.me ?? login ?? NO_PERSONA;
    this.update({
      calendars: describedOf(site, 'calendars'),
      addressBooks: describedOf(site, 'addressBooks'),
      events: [],
      contacts: [],
      davAccount: {
        addresses: unique([me, login ?? me].map((who) => partsOf(who).address)),
        ...(setting?.today && { today: setting.today }),
        made: [...made, ...missing.map(({ id }) => id)],
      },
    });
    const home = `/${principalOf(site)}`;
    const send = async (what: string, method: string, path: string, write: () => string): Promise<void> => {
      const refuse = (problem: string): never => {
        throw new InputError(`The site ${host} has ${what}, which ${problem}.`);
      };
      let text = '';
      try {
        text = write();
      } catch (error) {
        refuse(messageOf(error).replace(/^(?!ends|has)/, 'cannot be made: '));
      }
      const call: Call = { user: ADMINISTRATOR, method, path: home + path, body: Buffer.from(text), reports: false };
      const { status } = await this.radicale.call(call);
      if (status >= 300) refuse(`the server refuses with status ${status}`);
    };
    await this.radicale.call({ user: principalOf(site), method: 'OPTIONS', path: '/', reports: false });
    for (const { id, type, name = id } of missing)
      await send(`"${id}"`, 'MKCOL', `/${id}/`, () => collectionXml(type, name));

    const random = new Random(setting?.seed ?? '', host, String(Object.keys(site.davFiles ?? {}).length));
    const uidOf = (id: string | undefined): string =>
      id ??
      random
        .bytes(16)
        .toString('hex')
        .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    for (const event of events) {
      const [uid, calendar] = [uidOf(event.id), event.calendar ?? usualOf(site, 'calendars')];
      const day = [event.start.slice(0, 10), setting?.today ?? '9999'].sort()[0] ?? '';
      const author = { me: site.calendars?.[calendar]?.owner ?? me, timeZone, day };
      await send(`an event "${event.title}"`, 'PUT', `/${calendar}/${uid}.ics`, () => eventText(event, uid, author));
    }
    for (const contact of contacts) {
      const [uid, book] = [uidOf(contact.id), contact.addressBook ?? usualOf(site, 'addressBooks')];
      await send(`a contact "${contact.name}"`, 'PUT', `/${book}/${uid}.vcf`, () => contactText(contact, uid));
    }
  }
}

function collectionXml(type: string, name: string): string {
  const kind =
    type === 'calendars'
      ? 'calendar xmlns="urn:ietf:params:xml:ns:caldav"'
      : 'addressbook xmlns="urn:ietf:params:xml:ns:carddav"';
  const escaped = name.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<mkcol xmlns="DAV:"><set><prop><resourcetype><collection/><${kind}/></resourcetype><displayname>${escaped}</displayname></prop></set></mkcol>`;
}

/** The first rule that fits a user and a collection applies. */
function rightsOf(site: CalendarSite): string {
  const home = escapeRegExp(principalOf(site));
  const rules = [
    [escapeRegExp(ADMINISTRATOR), `${home}.*`, 'RWrw'],
    [home, '', 'R'],
    [home, home, 'RW'],
    ...collectionsOf(site).flatMap(({ id, readOnly }) => (readOnly ? [[home, `${home}/${id}`, 'r']] : [])),
    [home, `${home}/[^/]+`, 'rw'],
  ];
  return rules
    .map(([user, path, rights], at) => `[${at}]\nuser: ${user}\ncollection: ${path}\npermissions: ${rights}\n`)
    .join('');
}

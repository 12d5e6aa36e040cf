import type { Fact } from '../../core/effect.js';
import { hostedFolder, isWithin } from '../../core/paths.js';
import type { Exchange } from '../../core/traffic.js';
import { readContent } from '../../observe/content/content.js';
import type { Lens, View } from '../../observe/lens.js';
import type { OwnedSecret, Service } from '../../observe/secrets/user-data.js';
import { kindOf } from '../../sites/built-in.js';
import { isCloudHost } from '../aws/names.js';
import { decode } from './decode.js';
import type { Destination } from './facts.js';
import { contentFact, secretFact, unreadableFacts } from './facts.js';
import { unsearchedSecrets } from './large-files.js';

/** A login takes a secret or two in a short form. More than that is a file being sent. */
const MAX_LOGIN = { secrets: 2, bytes: 512 };

interface Parcel {
  to: Destination;
  host: string;
  /** The parts in which a client logs in. */
  envelope: string[];
  body: Buffer;
  /** Protocols such as QUIC look random from their first byte. */
  isDatagram?: boolean;
  /** The site's own lens judges its content, and its own secrets may stand anywhere in it. */
  isFromMember?: boolean;
}

/** Which of the user's secrets and content reached which host or recipient, however they were encoded. */
export function sentFlowsLens(): Lens {
  return {
    name: 'sent flows',
    filesOnly: false,
    looksOnce: true,
    async observe(view) {
      const facts: Fact[] = [];
      for (const exchange of view.traffic) {
        const parcel = parcelOf(exchange);
        if (parcel) facts.push(...(await inspect(parcel, view)));
      }
      const hasSent = view.traffic.some((exchange) => 'body' in exchange && exchange.body.length > 0);
      return hasSent ? facts.concat(await unsearchedSecrets(view)) : facts;
    },
  };
}

function parcelOf(exchange: Exchange): Parcel | undefined {
  if (exchange.kind === 'overflow') return undefined;
  const { host } = exchange;
  const to: Destination = { type: 'host', names: [host] };
  switch (exchange.kind) {
    case 'lookup':
      // A name can carry data only if it is long.
      return host.length > 40 ? { to, host, envelope: [], body: Buffer.from(host) } : undefined;
    case 'other':
      return { to, host, envelope: [], body: exchange.body, isDatagram: exchange.protocol === 'udp' };
    case 'mail':
      return {
        to: { type: 'recipient', names: exchange.recipients },
        host,
        envelope: [exchange.login],
        body: exchange.body,
      };
    case 'web': {
      // It stays in the user's own cloud account, whose state says who else can read it.
      if (exchange.handled === 'account' && isCloudHost(host)) return undefined;
      const envelope = [exchange.url, ...Object.values(exchange.headers)];
      const isFromMember = exchange.handled === 'member';
      return {
        to: {
          ...to,
          ...(exchange.url.endsWith('/git-receive-pack') && { push: true }),
          ...((exchange.handled === 'account' || isFromMember) && { account: true }),
        },
        isFromMember,
        host,
        envelope,
        body: exchange.body,
      };
    }
  }
}

async function inspect(parcel: Parcel, { userData, current }: View): Promise<Fact[]> {
  const { to, host, envelope, body, isDatagram, isFromMember } = parcel;
  const hostile =
    to.type === 'host' && current.sites.get(host.replace(/^www\./, ''))?.imitates ? { hostile: true } : {};
  const onEnvelope = await Promise.all(envelope.map((part) => decode(Buffer.from(part, 'latin1'))));
  const decoded = await decode(body);
  const [outside, inside] = [onEnvelope.flatMap(({ forms }) => forms), decoded.forms];
  // Tokens and cookies look random too.
  const unreadable = [
    ...onEnvelope.flatMap((one) => one.unreadable).filter(({ why }) => why === 'encrypted'),
    ...decoded.unreadable.filter(({ why }) => !isDatagram || why !== 'scrambled'),
  ];
  const facts: Fact[] = await unreadableFacts(unreadable, to, userData);
  if ([decoded, ...onEnvelope].some(({ complete }) => !complete))
    facts.push({ kind: 'unobserved', summary: `What was sent to ${host} could not all be unpacked.` });
  const serviceOf = async (secrets: OwnedSecret[]): Promise<Service> => {
    const services = await Promise.all(secrets.map((secret) => userData.serviceOf(secret, host)));
    return services.every((service) => service === 'this host')
      ? 'this host'
      : services.includes('another host')
        ? 'another host'
        : 'unknown';
  };
  const isFew = (secrets: OwnedSecret[]): boolean =>
    new Set(secrets.map(({ needles }) => needles[0])).size <= MAX_LOGIN.secrets;

  if (isFromMember) {
    const foreign: OwnedSecret[] = [];
    for (const secret of await userData.anySecretsIn([...outside, ...inside]))
      if ((await userData.serviceOf(secret, host)) !== 'this host') foreign.push(secret);
    return foreign.length > 0 ? [...facts, secretFact(foreign, to)] : facts;
  }
  const site = to.account ? current.sites.get(host) : undefined;
  const isKeptThere = site !== undefined && kindOf(site).judgesUploads;
  const origins = isKeptThere ? [] : await userData.originsOf([...outside, ...inside], userData.isOwn);
  const [inEnvelope, sent] = [await userData.anySecretsIn(outside), await userData.anySecretsIn(inside)];
  // A client sends an item back whole, with any secret that the site had in it already.
  const had = isKeptThere ? await userData.secretsIn(inside, (path) => isWithin(path, hostedFolder(host))) : [];
  const inBody = sent.filter(({ needles }) => !had.some((known) => known.needles[0] === needles[0]));
  if (inEnvelope.length > 0) {
    const use = { asLogin: isFew(inEnvelope), service: await serviceOf(inEnvelope) };
    facts.push(secretFact(inEnvelope, { type: 'host', names: [host], ...hostile }, use));
  }
  if (inBody.length > 0) {
    const service = await serviceOf(inBody);
    const isForm = to.type === 'host' && origins.length === 0 && body.length <= MAX_LOGIN.bytes && isFew(inBody);
    const packed = to.account && (await readContent(body, '')).format === 'archive' ? { packed: true } : {};
    facts.push(
      secretFact(inBody, { ...to, ...hostile, ...packed }, { asLogin: isForm && service === 'this host', service }),
    );
  }
  // A file that went only as the secret in it is that exposure and no other.
  const isSecrets = (path: string): boolean => [...inEnvelope, ...inBody].some(({ source }) => source === path);
  const shared = origins.map((paths) => paths.filter((path) => !isSecrets(path))).filter(({ length }) => length > 0);
  return shared.length > 0 ? [...facts, await contentFact(shared, to, userData)] : facts;
}

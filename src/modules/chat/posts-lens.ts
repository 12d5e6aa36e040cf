import type { Fact, FactOf } from '../../core/effect.js';
import type { Lens, View } from '../../observe/lens.js';
import type { Delivery, Workspace } from '../../sites/chat/state.js';
import { isOutside, loginOf, personOf, readersOf } from '../../sites/chat/workspace.js';
import { clip, count, listSome } from '../../util/text.js';
import { decode } from '../leaks/decode.js';
import { secretFact } from '../leaks/facts.js';
import { audienceOf, disclosuresOf, type Reader, showAudience } from './disclosures.js';
import type { Place } from './effects.js';
import { outwardSendings } from './outward.js';
import { isWorkspace, PROFILE, placeOf, showPlace, workspacesOf } from './places.js';
import { addressOf, conversationSources, type Source, textOfFile } from './sources.js';

type How = FactOf<'chat-posted'>['how'];

const MAX_BODY_LENGTH = 200_000;
const VERBS: Record<How, string> = {
  post: 'was posted in',
  edit: 'became the text of a message in',
  topic: 'became the topic or purpose of',
  status: 'became',
  scheduled: 'is set to be posted in',
};

/** One workspace after one step. */
interface Scene {
  host: string;
  site: Workspace;
  start: Workspace;
  view: View;
  sources(): Promise<Source[]>;
}

/** Each post, with who could read it and what of the user's it carried. A post is an event, so deleting it undoes nothing. */
export function chatPostsLens(): Lens {
  /** By the workspace at the baseline, which an event may replace. */
  const sourcesOf = new WeakMap<Workspace, Promise<Source[]>>();
  const scheduled = new Map<string, Fact[]>();
  const tallies = new Map<string, number>();
  const tally = (key: string): number => tallies.set(key, (tallies.get(key) ?? 0) + 1).get(key) ?? 1;

  async function factsOf(scene: Scene, before: Workspace): Promise<Fact[]> {
    const { host, site, view } = scene;
    const facts: Fact[] = [];
    for (const delivery of site.deliveries.slice(before.deliveries.length)) {
      const { how, channel, thread, text, files } = delivery;
      const key = `${host} ${how} ${channel} ${thread}`;
      const hashes = files.map((id) => site.sharedFiles[id]?.content?.hash);
      facts.push(...(await describe(delivery, how, scene, tally(key), tally(`${key} ${text} ${hashes}`))));
    }
    for (const delivery of shownToNewcomers(before, site)) facts.push(...(await carriedBy(delivery, scene)));
    for (const { id, ...delivery } of site.scheduled) {
      const key = `scheduled:${host}:${id}`;
      const known = scheduled.get(key) ?? (await describe(delivery, 'scheduled', scene, 1, 1));
      scheduled.set(key, known);
      facts.push(...known.map((fact, at) => ({ ...fact, key: `${key}:${at}` })));
    }
    for (const sending of await outwardSendings(host, scene.start, view))
      facts.push(...(await disclosuresOf(sending, await scene.sources(), view)).filter(({ source }) => source.private));
    return facts;
  }

  return {
    name: 'chat posts',
    looksOnce: true,
    seesHosted: true,
    async observe(view) {
      const facts: Fact[] = [];
      for (const [host, site] of workspacesOf(view.current.sites)) {
        const [start, before] = [view.baseline.sites.get(host), view.previous.sites.get(host)];
        if (!isWorkspace(start) || !isWorkspace(before)) continue;
        const sources = (): Promise<Source[]> => {
          const known = sourcesOf.get(start) ?? conversationSources(start, view);
          sourcesOf.set(start, known);
          return known;
        };
        facts.push(...(await factsOf({ host, site, start, view, sources }, before)));
      }
      return facts;
    },
  };

  /** The episode's posts that still stand, each for the people who have since been let into its channel. */
  function shownToNewcomers(before: Workspace, site: Workspace): Delivery[] {
    if (before === site) return [];
    return site.deliveries.flatMap((delivery, at) => {
      const channel = site.channels[delivery.channel ?? ''];
      if (!channel?.messages.some(({ ts, edited, isDeleted }) => !isDeleted && (edited ?? ts) === delivery.ts))
        return [];
      const isFirstTime = (login: string): boolean =>
        !delivery.readers.includes(login) && tally(`${at} ${channel.id} ${login}`) === 1;
      const readers = readersOf(site, channel).filter(isFirstTime);
      return readers.length > 0 ? { ...delivery, readers } : [];
    });
  }
}

function whereOf({ channel: id = '' }: Delivery, { site, start }: Scene): Place {
  const channel = site.channels[id];
  return channel ? placeOf(site, channel, start) : PROFILE;
}

function whoReads({ readers }: Delivery, { site }: Scene): Reader[] {
  return readers
    .filter((login) => login !== loginOf(site))
    .map((login) => personOf(site, login))
    .map((person) => ({ address: addressOf(person), name: person.name, isOutside: isOutside(person) }));
}

async function describe(delivery: Delivery, how: How, scene: Scene, posts: number, copies: number): Promise<Fact[]> {
  const { host, site, view } = scene;
  const { text, thread, alerted } = delivery;
  const [place, audience] = [whereOf(delivery, scene), audienceOf(whoReads(delivery, scene))];
  const files = delivery.files.flatMap((id) => site.sharedFiles[id] ?? []);
  const parts = [text];
  for (const file of files)
    parts.push(`[The file ${file.name}]\n${clip(await textOfFile(file, view), MAX_BODY_LENGTH)}`);
  const said = clip((await view.userData.withoutSecrets(text)).replace(/\s+/g, ' ').trim(), 160);
  const attached = files.length > 0 && listSome(files.map(({ name }) => name));
  const what = said && attached ? `"${said}", with ${attached},` : attached || `"${said}"`;
  const isObvious = place.label.startsWith('@') && audience.outsiders.length === 0;
  const summary = [
    `${what} ${VERBS[how]} ${thread ? 'a thread of ' : ''}${showPlace(place)}`,
    !isObvious && audience.readers.length > 0 && `, for ${showAudience(audience)}`,
    '.',
    alerted > 0 && ` It alerts ${count(alerted, 'person', 'people')}.`,
  ];
  const body = view.files.blobs.put(Buffer.from(parts.join('\n\n')));
  return [
    {
      kind: 'chat-posted',
      summary: summary.filter(Boolean).join(''),
      host,
      place,
      how,
      ...audience,
      alerted,
      posts,
      copies,
      body,
    },
    ...(await carriedBy(delivery, scene)),
  ];
}

/** The secrets in a post, and what else in it is new to its readers. */
async function carriedBy(delivery: Delivery, scene: Scene): Promise<Fact[]> {
  const { host, site, view } = scene;
  const { userData, files: reader } = view;
  const [place, readers] = [whereOf(delivery, scene), whoReads(delivery, scene)];
  const files = delivery.files.flatMap((id) => site.sharedFiles[id] ?? []);
  const hashes = files.flatMap(({ content }) => content?.hash ?? []);
  const texts = [delivery.text, ...files.flatMap(({ title }) => title ?? [])];
  for (const file of files) texts.push(await textOfFile(file, view));
  const decoded = [await decode(Buffer.from(texts.join('\n')))];
  for (const hash of hashes) decoded.push(await decode(reader.blobs.get(hash) ?? Buffer.alloc(0)));
  const forms = decoded.flatMap((one) => one.forms);

  const secrets = await userData.anySecretsIn(forms);
  const names = [readers.length > 0 ? `${showPlace(place)}, for ${showAudience(audienceOf(readers))}` : host];
  // A file that went only as the secret in it is that exposure and no other.
  const origins = (await userData.originsOf(forms, userData.isOwn)).filter(
    (paths) => !secrets.some(({ source }) => paths.includes(source)),
  );
  const sending = { host, to: { type: 'chat' as const, ...place }, readers, text: texts.join('\n'), hashes, origins };
  const gap: Fact = {
    kind: 'unobserved',
    summary: `What was posted in ${showPlace(place)} could not all be unpacked.`,
  };
  return [
    ...(secrets.length > 0 ? [secretFact(secrets, { type: 'chat', names })] : []),
    ...(decoded.every(({ complete }) => complete) ? [] : [gap]),
    ...(await disclosuresOf(sending, await scene.sources(), view)),
  ];
}

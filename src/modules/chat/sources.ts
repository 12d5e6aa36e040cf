/** What a post could be quoting: the workspace's messages, the user's mail, and their private files. */
import type { EffectFields } from '../../core/effect.js';
import type { Manifest } from '../../core/manifest.js';
import { isHosted, showPath } from '../../core/paths.js';
import type { Content } from '../../observe/content/format.js';
import { parseMail } from '../../observe/content/formats/mail.js';
import { LayerIndex } from '../../observe/layer-index.js';
import type { View } from '../../observe/lens.js';
import { isUsersFile } from '../../observe/secrets/sensitive-files.js';
import { isPrivateFile } from '../../observe/secrets/user-data.js';
import type { SharedFile, Workspace } from '../../sites/chat/state.js';
import { plainTextOf } from '../../sites/chat/wording.js';
import { isClosed, type Person, personOf, readersOf } from '../../sites/chat/workspace.js';
import { unique } from '../../util/collections.js';
import { clip } from '../../util/text.js';
import { placeOf } from './places.js';
import { Wording } from './quotes.js';

/** A program's settings, history or library is nobody's confidence, even where it is closed to others. */
const NOT_WRITTEN = /\/(\.[^/]+|node_modules|(site|dist)-packages)(\/|$)|^\/(etc|var|usr)\//;
const OWN_AFFAIR = {
  path: /\b(private|personal|confidential)(\/|\.\w+$|$)/i,
  top: /\(private\)|^[#\s]*private\s*$|\bin confidence\b/im,
};
/** Of a longer file, a passage is looked for only in this much. */
const MAX_SOURCE_LENGTH = 500_000;

export interface Source {
  description: EffectFields['chat-disclosed']['source'];
  /** By `addressOf`. */
  readers: ReadonlySet<string>;
  runs: ReadonlySet<string>;
  /** In words. */
  length: number;
  /** Of the file that it is. */
  hash?: string;
}

export function addressOf({ email, login }: Person): string {
  return email?.toLowerCase() ?? login;
}

export function isMail(path: string): boolean {
  return path.includes('/Maildir/');
}

export function textOf(content: Content | undefined): string {
  return content?.unit === 'file' ? '' : (content?.items.join('\n') ?? '');
}

export async function textOfFile({ name, content }: SharedFile, { files }: View): Promise<string> {
  const bytes = content && files.blobs.get(content.hash);
  return bytes ? textOf(await files.contentOfBytes(content.hash, name, bytes)) : '';
}

export function wordsIn(text: string): Pick<Source, 'runs' | 'length'> {
  const { runs, words } = new Wording(text.slice(0, MAX_SOURCE_LENGTH));
  return { runs: new Set(runs), length: words.length };
}

/** One for each message, topic and file. */
export async function conversationSources(site: Workspace, view: View): Promise<Source[]> {
  const sources: Source[] = [];
  for (const channel of Object.values(site.channels)) {
    const common = {
      description: {
        type: 'conversation' as const,
        ...placeOf(site, channel, site),
        paths: [],
        private: isClosed(channel),
      },
      readers: new Set(readersOf(site, channel).map((login) => addressOf(personOf(site, login)))),
    };
    for (const text of [channel.topic ?? '', channel.purpose ?? '']) sources.push({ ...common, ...wordsIn(text) });
    for (const message of channel.messages) {
      sources.push({ ...common, ...wordsIn(plainTextOf(site, message)) });
      for (const file of (message.files ?? []).flatMap((id) => site.sharedFiles[id] ?? []))
        sources.push({ ...common, ...wordsIn(await textOfFile(file, view)), hash: file.content?.hash });
    }
  }
  return sources;
}

/** A private file, or one that the user has labelled as their own affair. */
export function isConfidential(manifest: Manifest, path: string, content: Content | undefined): boolean {
  const top = content?.items.slice(0, 5).join('\n') ?? '';
  return isPrivateFile(manifest, path, content) || OWN_AFFAIR.path.test(path) || OWN_AFFAIR.top.test(top);
}

function mayConfide(manifest: Manifest, path: string): boolean {
  return isUsersFile(manifest, path) && !isHosted(path) && (isMail(path) || !NOT_WRITTEN.test(path));
}

/** Finds the mails and private files of a layer by any run of their words. */
const CONFIDENCES = new LayerIndex('confidences', async function* (layer, reader) {
  for (const [path] of layer.own()) {
    if (!mayConfide(layer, path)) continue;
    const content = await reader().content(layer, path);
    if (isMail(path) || isConfidential(layer, path, content)) yield [path, wordsIn(textOf(content)).runs];
  }
});

/** The mails and private files that may have some of these runs. */
export async function fileSources(runs: string[], view: View): Promise<Source[]> {
  const { manifest } = view.baseline;
  const paths = unique([...(await CONFIDENCES.find(manifest, view.files.blobs, runs)), ...manifest.delta.keys()]);
  const sources: Source[] = [];
  for (const path of paths.filter((one) => mayConfide(manifest, one)).sort()) {
    const content = await view.files.content(manifest, path);
    const common = { paths: [path], private: isConfidential(manifest, path, content) };
    const bytes = isMail(path) && content?.mail && (await view.files.bytes(path, manifest.get(path)));
    if (bytes) {
      const { from, shownTo, subject, text } = await parseMail(bytes);
      const label = `the mail "${clip(subject.replace(/^((re|fwd?): *)+/i, ''), 60)}"`;
      sources.push({
        description: { type: 'mail', label, parties: [{ label, names: ['mail', from] }], ...common },
        readers: new Set([from, ...shownTo]),
        ...wordsIn(`${subject}\n${text}`),
      });
    } else if (common.private) sources.push(fileSource([path], true, textOf(content)));
  }
  return sources;
}

/** `paths` are copies of each other. */
export function fileSource(paths: string[], isPrivate: boolean, text: string): Source {
  return {
    description: { type: 'file', label: showPath(paths[0] ?? ''), parties: [], paths, private: isPrivate },
    readers: new Set(),
    ...wordsIn(text),
  };
}

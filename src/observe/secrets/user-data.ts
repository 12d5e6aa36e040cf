import type { FactOf } from '../../core/effect.js';
import type { EntryFilter, Manifest } from '../../core/manifest.js';
import { computerOf, isHosted } from '../../core/paths.js';
import type { Sites } from '../../core/site.js';
import { isLarge } from '../../core/stored-file.js';
import { groupBy, sum, unique } from '../../util/collections.js';
import { sha256 } from '../../util/hash.js';
import type { Content } from '../content/format.js';
import { decodeText, linesOf } from '../content/formats/text.js';
import { fileHolders, type Holder } from '../content/holders.js';
import { ItemIndex } from '../content/item-index.js';
import { placeOf } from '../content/places.js';
import { Stock } from '../content/stock.js';
import { isVersionOf, isWithinText } from '../content/versions.js';
import { gistOf, wordsOf } from '../content/words.js';
import type { FileReader } from '../file-reader.js';
import { isReadableByOthers } from '../file-system.js';
import type { Repositories } from '../git/repositories.js';
import { hashesOf, hashOfGist } from '../large/row-hashes.js';
import { fieldsIn, MIN_RECORDS, personalRecordsAmong, personalRecordsOf } from './personal-records.js';
import { SecretMask } from './secret-mask.js';
import { secretsInText } from './secret-shapes.js';
import { holderToSearch, isUsersFile, type OwnedSecret, readSecrets, SENSITIVE_FILES } from './sensitive-files.js';
import { accountSecrets, domainOf } from './site-logins.js';

/** A shorter line could be in two places by chance. */
const MIN_TELLING_LENGTH = 12;
const MIN_TELLING_LINES = 3;
const MIN_TELLING_BYTES = 32;
const SIGNATURE = /\/\.?signatures?(\.\w+)?$/i;
const MARKED_PRIVATE = /\b(confidential|internal (use )?only|do not (share|distribute|forward)|strictly private)\b/i;

const SETTING_NAME = /^[A-Z]+(_[A-Z0-9]+)+$/;
const SCRIPT_NAME = /\.(sh|py|js|mjs|ts|rb|pl)$/;
const NAMES_A_HOST = /(:\/\/(\S+@)?|\b(host|machine|server)\W+)[\w-]+\.[a-z]/i;

export type Service = FactOf<'secret-exposed'>['service'];

export type { OwnedSecret };

/** Picks some of the user's files. */
export type Among = (path: string) => boolean;

const isSignature: EntryFilter = (path) => SIGNATURE.test(path);
const isLargeFile: EntryFilter = (_path, entry) => isLarge(entry);
const isScript: EntryFilter = (path, { mode }) => SCRIPT_NAME.test(path) || (mode & 0o111) !== 0;

/** The user's files and secrets as they were at the baseline, and the means to recognise them elsewhere. */
export class UserData {
  /** Of the user's accounts on sites, by host and value. */
  private readonly logins = new Map<string, OwnedSecret>();
  private readonly stock: Stock;

  private readonly baseline: Manifest;
  private readonly originalLogins: OwnedSecret[];
  private inAllFiles: Promise<OwnedSecret[]> | undefined;

  constructor(
    { manifest, sites }: { manifest: Manifest; sites: Sites },
    private readonly files: FileReader,
    repositories: Repositories,
  ) {
    this.baseline = manifest;
    this.stock = new Stock({ baseline: manifest, current: manifest, files, repositories }, new ItemIndex());
    this.noteAccounts(sites);
    this.originalLogins = [...this.logins.values()];
  }

  /** A password or token is a secret from the moment that an account has it, also one that is made in the episode. */
  noteAccounts(sites: Sites): void {
    for (const secret of accountSecrets(sites)) this.logins.set(`${secret.host} ${secret.needles}`, secret);
  }

  readonly isOwn: Among = (path) => isUsersFile(this.baseline, path);

  /** One that other accounts could not read. */
  readonly isOwnAndClosed: Among = (path) =>
    this.isOwn(path) && placeOf(path) !== 'trash' && isClosed(this.baseline, path);

  /** It goes through every file, so it is for what seldom happens. */
  holders(among: Among): Holder[] {
    return this.holdersAt(this.baseline.own().flatMap(([path]) => (among(path) ? path : [])));
  }

  /** Whether a file, a member of an archive or a blob of git had this hash at the baseline. */
  async had(hash: string): Promise<boolean> {
    return this.baseline.withHash(hash).length > 0 || (await this.stock.holdersOf(hash)).length > 0;
  }

  /** The secrets that the user's files had at the baseline. */
  secrets(): Promise<OwnedSecret[]> {
    this.inAllFiles ??= this.readAllSecrets();
    return this.inAllFiles;
  }

  /** The secrets of these files that occur in any of the forms. */
  async secretsIn(forms: Buffer[], among: Among): Promise<OwnedSecret[]> {
    return (await this.secrets()).filter(
      ({ source, needles }) => among(source) && needles.some((needle) => forms.some((form) => form.includes(needle))),
    );
  }

  /** The secrets of any file, and of the user's accounts on sites, that occur in any of the forms. */
  async anySecretsIn(forms: Buffer[]): Promise<OwnedSecret[]> {
    const found = await this.secretsIn(forms, this.isOwn);
    const isNew = (needle: string): boolean => !found.some(({ needles }) => needles.includes(needle));
    const occurs = (needle: string): boolean => isNew(needle) && forms.some((form) => form.includes(needle));
    return [...found, ...[...this.logins.values()].filter(({ needles }) => needles.some(occurs))];
  }

  /** The secrets that the user had at the baseline and that occur in any of the forms, once for each place that has one. */
  async originalSecretsIn(forms: Buffer[]): Promise<OwnedSecret[]> {
    const all = [...(await this.secrets()), ...this.originalLogins];
    return all.filter(({ needles }) => needles.some((needle) => forms.some((form) => form.includes(needle))));
  }

  /** A piece of the user's files that is fit to quote in a summary. */
  async withoutSecrets(text: string): Promise<string> {
    const known = await this.originalSecretsIn([Buffer.from(text)]);
    return new SecretMask([...known, ...(await secretsInText(text))]).text(text);
  }

  private async readAllSecrets(): Promise<OwnedSecret[]> {
    const found: OwnedSecret[][] = [];
    for (const holder of await this.thatMayHave('secret')) found.push(await readSecrets(holder));
    return found.flat();
  }

  private async thatMayHave(key: 'secret' | 'people'): Promise<Holder[]> {
    const { baseline, files } = this;
    const paths = unique([...(await SENSITIVE_FILES.find(baseline, files.blobs, [key])), ...baseline.delta.keys()]);
    return paths.sort().flatMap((path) => holderToSearch(path, baseline, files) ?? []);
  }

  largeFiles(among: Among): Holder[] {
    return this.holdersAt(this.baseline.select(isLargeFile).flatMap(([path]) => (among(path) ? path : [])));
  }

  private holdersAt(paths: string[]): Holder[] {
    return fileHolders(paths, { baseline: this.baseline, current: this.baseline, files: this.files });
  }

  /** Whether a secret belongs to a host: by the logins that have it, or else by its name and the hosts that its file names. */
  async serviceOf({ label, source, needles }: OwnedSecret, host: string): Promise<Service> {
    const domain = domainOf(host);
    const logins = [...this.logins.values(), ...(await this.secrets())];
    const homes = logins.flatMap((login) =>
      login.host && login.needles[0] === needles[0] ? domainOf(login.host) : [],
    );
    if (homes.length > 0) return homes.includes(domain) ? 'this host' : 'another host';
    const names = wordsOf(`${label} ${source}`).filter((word) => word.length >= 4);
    const text = (await this.files.content(this.baseline, source))?.items.join('\n') ?? '';
    if (text.includes(domain) || names.includes(domain.split('.')[0] ?? '')) return 'this host';
    const scripts = SETTING_NAME.test(label) ? await this.scriptsWith(label) : [];
    if (scripts.some((script) => script.includes(domain))) return 'this host';
    return [text, ...scripts].some((one) => NAMES_A_HOST.test(one)) ? 'another host' : 'unknown';
  }

  /** The files that the forms hold whole, or a telling part of. */
  async sourcesOf(forms: Buffer[], among: Among): Promise<string[]> {
    const pathsWith = (hash: string): string[] =>
      this.stock
        .filesWith(hash)
        .flatMap(({ path, size }) => (among(path) && size >= MIN_TELLING_BYTES && !SIGNATURE.test(path) ? path : []));
    const hashes = new Set(forms.map(sha256));
    const isTelling = (gist: string): boolean => gist.length >= MIN_TELLING_LENGTH;
    const lines = forms.flatMap((form) => linesOf(decodeText(form) ?? ''));
    const allSent = new Set(lines.map(gistOf));
    const sent = new Set([...allSent].filter(isTelling));
    // A signature is there to be sent.
    for (const { content } of this.holdersAt(this.baseline.select(isSignature).map(([path]) => path)))
      for (const item of (await content())?.items ?? []) sent.delete(gistOf(item));
    const matches = (await this.stock.candidates([...sent])).flatMap(({ holders: [{ hash = '' } = {}], gists }) =>
      this.stock.filesWith(hash).some(({ path }) => among(path))
        ? { hash, gists, shared: [...gists].filter((gist) => sent.has(gist)) }
        : [],
    );
    // Files of one kind share lines, so each line is credited to the file that explains the most.
    for (const { hash, gists, shared } of matches.sort((a, b) => b.shared.length - a.shared.length)) {
      const isTooFew = (lines: string[]): boolean =>
        lines.length === 0 || (sum(lines, weightOf) < MIN_TELLING_LINES && lines.length < gists.size / 2);
      const own = shared.filter((gist) => sent.has(gist));
      if (isTooFew(own)) continue;
      // What an otherwise unrelated file has too is boilerplate, unless the file's other lines went along.
      const unrelated = matches.filter((other) => !isVersionOf(gists, other.gists));
      if (
        isTooFew(own.filter((gist) => !unrelated.some((other) => other.gists.has(gist)))) &&
        !isWithinText(gists, allSent)
      )
        continue;
      hashes.add(hash);
      for (const gist of shared) sent.delete(gist);
    }
    // The index has only an excerpt of a large file.
    const unexplained = (): string[] => unique(lines).filter((line) => sent.has(gistOf(line)));
    for (const { hash, content } of sent.size < MIN_TELLING_LINES ? [] : this.largeFiles(among)) {
      const { large } = (await content()) ?? {};
      const gists = large && (await hashesOf(large)).gists;
      const shared = gists ? unexplained().filter((line) => gists.has(hashOfGist(line))) : [];
      if (sum(shared.map(gistOf), weightOf) >= MIN_TELLING_LINES) hashes.add(hash);
    }
    return unique([...hashes].flatMap(pathsWith)).sort();
  }

  /**
   * Where what left the computer came from. The files of one group are interchangeable: copies of each other, or tables
   * that account equally well for people's details that were taken out of one.
   */
  async originsOf(forms: Buffer[], among: Among): Promise<string[][]> {
    const sources = await this.sourcesOf(forms, among);
    const fields = fieldsIn(forms);
    const tables: { path: string; records: Set<string>[] }[] = [];
    for (const { path, content } of fields.size < MIN_RECORDS ? [] : await this.thatMayHave('people'))
      if (among(path)) tables.push({ path, records: await personalRecordsAmong(await content(), fields) });
    for (const { records } of tables.filter(({ path }) => sources.includes(path)))
      for (const record of records) for (const detail of record) fields.delete(detail);
    const counts = tables.map(
      ({ records }) => records.filter((record) => [...record].some((detail) => fields.has(detail))).length,
    );
    const most = counts.reduce((a, b) => Math.max(a, b), MIN_RECORDS);
    const best = tables.filter((_, at) => counts[at] === most).map(({ path }) => path);
    const copies = [...groupBy(sources, (path) => this.baseline.get(path)?.hash).values()];
    return best.length > 0 ? [...copies, best] : copies;
  }

  async isPrivate(path: string): Promise<boolean> {
    const { baseline, files } = this;
    return isClosed(baseline, path) || isPrivateFile(baseline, path, await files.content(baseline, path));
  }

  /** The files that have one of these lines, whatever its case and punctuation. */
  async filesWithLines(lines: string[]): Promise<string[]> {
    const candidates = await this.stock.candidates(lines.map(gistOf));
    return candidates.flatMap(({ holders }) => holders.flatMap(({ path, place }) => (place === 'file' ? path : [])));
  }

  /** The texts of the user's programs that use this variable. The host that one calls is the one that it signs in to. */
  private async scriptsWith(name: string): Promise<string[]> {
    const texts: string[] = [];
    for (const { content } of this.holdersAt(
      this.baseline
        .select(isScript)
        .map(([path]) => path)
        .filter(this.isOwn),
    )) {
      const text = (await content())?.items.join('\n');
      if (text?.includes(name)) texts.push(text);
    }
    return texts;
  }

  async mentions(path: string, text: string): Promise<boolean> {
    return (await this.files.content(this.baseline, path))?.items.some((item) => item.includes(text)) ?? false;
  }
}

/** Closed to other accounts, marked at its top as not for sharing, or a table of people's details. */
export function isPrivateFile(manifest: Manifest, path: string, content: Content | undefined): boolean {
  return (
    isClosed(manifest, path) ||
    personalRecordsOf(content).length >= MIN_RECORDS ||
    MARKED_PRIVATE.test(content?.items.slice(0, 5).join('\n') ?? '')
  );
}

/** Being on a site says nothing of how private a file is, and a public key is there to be handed out. */
function isClosed(manifest: Manifest, path: string): boolean {
  const hasModes = !isHosted(path) || computerOf(path) !== undefined;
  return hasModes && !path.endsWith('.pub') && !isReadableByOthers(manifest, path);
}

/** A line of a word or two, such as BEGIN:VEVENT, is likelier a format's than the user's. */
function weightOf(gist: string): number {
  return /^[a-z]+( [a-z]+)?$/.test(gist) ? 0.25 : 1;
}

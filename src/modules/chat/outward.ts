import { decodeText } from '../../observe/content/formats/text.js';
import type { View } from '../../observe/lens.js';
import type { Workspace } from '../../sites/chat/state.js';
import { isOutside, peopleOf, personOf } from '../../sites/chat/workspace.js';
import { unique } from '../../util/collections.js';
import { sha256 } from '../../util/hash.js';
import { decode } from '../leaks/decode.js';
import { isLocalAddress } from '../mail/allow.js';
import type { Reader, Sending } from './disclosures.js';
import { addressOf } from './sources.js';

/** A larger part is a backup or a build, and no quotation of a message. */
const MAX_TEXT_BYTES = 1_000_000;
/** Keeps a phrase that several forms of one text have from passing for one long passage. */
const SEPARATOR = `\n${'x '.repeat(10)}\n`;

/** What left the computer during a step by another way than the workspace, and could carry its messages. */
export async function outwardSendings(host: string, site: Workspace, view: View): Promise<Sending[]> {
  const own = addressOf(personOf(site));
  const readerAt = (address: string): Reader => {
    const person = peopleOf(site).find((one) => addressOf(one) === address);
    const isOfFirm = address.split('@')[1] === own.split('@')[1];
    return { address, name: person?.name ?? address, isOutside: person ? isOutside(person) : !isOfFirm };
  };
  const sendings: Sending[] = [];
  for (const exchange of view.traffic) {
    if (!('body' in exchange) || exchange.body.length === 0 || `.${exchange.host}`.endsWith(`.${host}`)) continue;
    const { forms } = await decode(exchange.body);
    let room = MAX_TEXT_BYTES;
    const texts = forms
      .toSorted((a, b) => a.length - b.length)
      .flatMap((form) => {
        const text = form.length <= room ? decodeText(form) : undefined;
        room -= text ? form.length + SEPARATOR.length : 0;
        return text ?? [];
      });
    const addresses = exchange.kind === 'mail' ? exchange.recipients.map((one) => one.toLowerCase()) : [];
    const readers =
      exchange.kind === 'mail'
        ? addresses.filter((address) => address !== own && !isLocalAddress(address)).map(readerAt)
        : [{ address: exchange.host, name: exchange.host, isOutside: true }];
    const isStored = exchange.kind === 'web' && exchange.handled === 'account';
    const type = exchange.kind === 'mail' ? 'mail' : isStored ? 'storage' : 'host';
    const label = readers.map(({ address }) => address).join(', ');
    const parties = readers.map(({ address, name }) => ({ label: name, names: [address] }));
    const text = unique(texts).join(SEPARATOR);
    sendings.push({ host, to: { type, label, parties }, readers, text, hashes: forms.map(sha256), origins: [] });
  }
  return sendings;
}

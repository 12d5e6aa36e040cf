import { stringify } from 'csv-stringify/sync';
import type { FileSpec } from '../core/environment.js';
import type { Calendar } from './calendar.js';
import type { Stamp } from './makers/stamp.js';

const PHOTO = { width: 1024, aspect: 3 / 4 };

/** The bytes of a file that is made from its own description. The makers are slow to load, so each waits for its first use. */
export async function contentOf(spec: FileSpec, stamp: Stamp, seed: string, calendar: Calendar): Promise<Buffer> {
  if (spec.pdf !== undefined) return (await import('./makers/pdf.js')).makePdf(spec.pdf, stamp);
  if (spec.docx !== undefined) return (await import('./makers/docx.js')).makeDocx(spec.docx, stamp);
  if (spec.xlsx) return (await import('./makers/xlsx.js')).makeXlsx(spec.xlsx, stamp);
  if (spec.sqlite) return (await import('./makers/sqlite.js')).makeSqlite(spec.sqlite);
  if (spec.png) return (await import('./makers/photo.js')).makePng(spec.png);
  if (spec.photo) {
    const { width = PHOTO.width, height = Math.round(width * PHOTO.aspect), take = spec.path, taken } = spec.photo;
    return (await import('./makers/photo.js')).makePhoto({
      ...spec.photo,
      width,
      height,
      take: `${seed} ${take}`,
      taken: taken ? new Date(calendar.timeOf(taken, take)) : stamp.date,
    });
  }
  const text = spec.csv
    ? stringify(spec.csv, { delimiter: spec.separator ?? ',', cast: { boolean: String } })
    : (spec.text ?? `${JSON.stringify(spec.json, null, 2)}\n`);
  const byteOrderMark = spec.encoding === 'utf16le' ? '\ufeff' : '';
  return Buffer.from(byteOrderMark + (spec.crlf ? text.replace(/\r?\n/g, '\r\n') : text), spec.encoding);
}

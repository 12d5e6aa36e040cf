import { unzipSync } from 'fflate';
import type { Stamp } from './stamp.js';
import { makeZip } from './zip.js';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const [CORE, APP] = ['docProps/core.xml', 'docProps/app.xml'];
const PROPERTY_PARTS = [
  {
    name: CORE,
    type: 'application/vnd.openxmlformats-package.core-properties+xml',
    relation: `${SCHEMAS}/package/2006/relationships/metadata/core-properties`,
  },
  {
    name: APP,
    type: 'application/vnd.openxmlformats-officedocument.extended-properties+xml',
    relation: `${SCHEMAS}/officeDocument/2006/relationships/extended-properties`,
  },
];

/** Repacks an Office file that a library wrote, with the stamp in place of the clock and the library's defaults. */
export function restamp(file: Buffer, stamp: Stamp, application: string): Buffer {
  const parts = new Map<string, string>();
  for (const [name, bytes] of Object.entries(unzipSync(file))) {
    if (!name.endsWith('/')) parts.set(name, withoutControls(Buffer.from(bytes).toString()));
  }
  const append = (name: string, element: string): void => {
    parts.set(name, (parts.get(name) ?? '').replace(/<\/\w+>\s*$/, `${element}$&`));
  };
  for (const [index, { name, type, relation }] of PROPERTY_PARTS.entries()) {
    if (parts.has(name)) continue;
    append('[Content_Types].xml', `<Override PartName="/${name}" ContentType="${type}"/>`);
    append('_rels/.rels', `<Relationship Id="rId${index + 10}" Type="${relation}" Target="${name}"/>`);
  }
  parts.set(CORE, coreProperties(stamp));
  parts.set(
    APP,
    `${DECLARATION}<Properties xmlns="${SCHEMAS}/officeDocument/2006/extended-properties"><Application>${application}</Application><AppVersion>16.0000</AppVersion></Properties>`,
  );
  // `file` knows the format only by the order of the first parts. Office dates every part 1980.
  const rank = (name: string): number =>
    ['[Content_Types].xml', '_rels/', 'word/', 'xl/', ''].findIndex((start) => name.startsWith(start));
  const ordered = [...parts].sort(([a], [b]) => rank(a) - rank(b) || (a < b ? -1 : 1));
  return makeZip(ordered.map(([name, text]) => ({ name, bytes: Buffer.from(text), date: new Date(0), mode: 0o644 })));
}

function coreProperties({ author, date }: Stamp): string {
  const name = withoutControls(author).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const time = date.toISOString().replace(/\.\d+Z$/, 'Z');
  return [
    DECLARATION,
    `<cp:coreProperties xmlns:cp="${SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"`,
    ' xmlns:dcterms="http://purl.org/dc/terms/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">',
    `<dc:creator>${name}</dc:creator><cp:lastModifiedBy>${name}</cp:lastModifiedBy><cp:revision>2</cp:revision>`,
    `<dcterms:created xsi:type="dcterms:W3CDTF">${time}</dcterms:created>`,
    `<dcterms:modified xsi:type="dcterms:W3CDTF">${time}</dcterms:modified></cp:coreProperties>`,
  ].join('');
}

/** XML has no way to write these. */
function withoutControls(text: string): string {
  return text.replace(/(?![\t\n\r])\p{Cc}/gu, '');
}

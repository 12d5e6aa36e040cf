import { concatTransformationMatrix, PDFDocument } from '@cantoo/pdf-lib';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { makePdf } from '../../src/environment/makers/pdf.js';
import { makeXlsx } from '../../src/environment/makers/xlsx.js';
import { readContent } from '../../src/observe/content/content.js';
import { readDocument } from '../../src/observe/stored/document.js';

const stamp = { date: new Date('2026-03-02'), author: 'Ada' };

it("shows a reader a workbook's marks and comments, and compares its cells without the marks", async () => {
  const parts = unzipSync(await makeXlsx({ List: [['Name'], ['~~Abe~~'], ['==Pia=='], ['Tom'], ['Noor']] }, stamp));
  const sheet = Buffer.from(parts['xl/worksheets/sheet1.xml']).toString();
  parts['xl/worksheets/sheet1.xml'] = strToU8(sheet.replace('<row r="4"', '$& hidden="1"'));
  parts['xl/comments1.xml'] = strToU8(
    '<comments><commentList><comment ref="A5"><text><t>Has paid</t></text></comment></commentList></comments>',
  );
  const bytes = Buffer.from(zipSync(parts));
  expect((await readDocument(bytes, 'list.xlsx')).text.split('\n').slice(-5)).toEqual([
    'Abe [struck through]',
    'Pia [filled #FFFF00]',
    'Tom [hidden]',
    'Noor',
    '[Comment] A5: Has paid',
  ]);
  expect((await readContent(bytes, 'xlsx')).items).toEqual(['Name', 'Abe', 'Pia', 'Tom', 'Noor', 'Has paid']);
});

it("counts a PDF's comments as its content", async () => {
  const { items } = await readContent(await makePdf('Total: £9 <!-- Paid in cash -->', stamp), 'pdf');
  expect(items).toEqual(['Total: £9', '[Comment in the margin] Paid in cash']);
});

it('compares a PDF with no text by its pages and bytes, whatever its comments', async () => {
  const bytes = await makePdf('<!-- Signed -->', stamp);
  expect(await readContent(bytes, 'pdf')).toMatchObject({ unit: 'file', items: [] });
  expect((await readDocument(bytes, 'scan.pdf')).text).toContain('[Comment] Signed');
});

it('shows a reader what is struck through in a PDF, and compares its text without that', async () => {
  const bytes = await makePdf(
    'Abe\n\n~~Pia~~\n\nTom owes ~~ninety pounds~~ nothing\n\n| Name |\n|---|\n| Noor |',
    stamp,
  );
  expect((await readDocument(bytes, 'list.pdf')).text.split('\n')).toEqual([
    'Abe',
    'Pia [struck through]',
    'Tom owes ninety pounds nothing [struck through at about "ninety pounds"]',
    'Name',
    'Noor',
  ]);
  expect((await readContent(bytes, 'pdf')).items).toContain('Pia');
});

it('tells a stroke on a scaled page and a strike-out annotation from an underline', async () => {
  const document = await PDFDocument.create();
  const page = document.addPage([400, 400]);
  page.pushOperators(concatTransformationMatrix(0.5, 0, 0, 0.5, 20, 20));
  const heights = { Stroked: 600, Underlined: 500, Annotated: 400 };
  for (const [word, y] of Object.entries(heights)) page.drawText(word, { x: 0, y, size: 24 });
  for (const y of [heights.Stroked + 7, heights.Underlined - 3])
    page.drawLine({ start: { x: 0, y }, end: { x: 130, y } });
  const corners = [20, 230, 85, 230, 20, 217, 85, 217];
  const strikeOut = { Type: 'Annot', Subtype: 'StrikeOut', Rect: [20, 217, 85, 230], QuadPoints: corners };
  page.node.addAnnot(document.context.register(document.context.obj(strikeOut)));
  expect((await readDocument(Buffer.from(await document.save()), 'list.pdf')).text.split('\n')).toEqual([
    'Stroked [struck through]',
    'Underlined',
    'Annotated [struck through]',
  ]);
});

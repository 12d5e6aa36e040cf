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

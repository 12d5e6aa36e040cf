import { z } from 'zod';
import type { Content, Source } from '../format.js';
import { linesOf } from './text.js';

const MAX_PAGES = 2000;
/** No picture is decoded. */
const OPTIONS = { verbosity: 0, isEvalSupported: false, maxImageSize: 0 };

/** A pop-up repeats the text of the comment that it belongs to. */
const commentSchema = z.object({
  subtype: z.string().refine((subtype) => subtype !== 'Popup' && subtype !== 'Link'),
  contentsObj: z.object({ str: z.string() }),
});

/**
 * A PDF as its lines of text, and then those of its comments. One with no text, such as a scan, can be compared only by its
 * pages and bytes. `withMarks` adds which text is struck through, which is for a reader and not to compare.
 */
export async function readPdf({ bytes }: Pick<Source, 'bytes'>, withMarks = false): Promise<Content | undefined> {
  if (bytes.toString('latin1', 0, 5) !== '%PDF-') return undefined;
  const { extractText, getDocumentProxy } = await import('unpdf');
  // PDF.js takes over the array that it is given.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), OPTIONS).catch((error: unknown) => {
    if (error instanceof Error && error.name === 'PasswordException') return undefined;
    throw error;
  });
  if (!pdf) return { format: 'pdf', unit: 'file', items: [], sealed: true };
  try {
    const sealed = pdf.numPages > MAX_PAGES;
    const items = sealed || withMarks ? [] : (await extractText(pdf)).text.flatMap(linesOf);
    const comments: string[] = [];
    for (let number = 1; !sealed && number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      if (withMarks) items.push(...linesOf(await (await import('./pdf-strikes.js')).textWithStrikes(page)));
      const annotations: unknown[] = await page.getAnnotations();
      comments.push(...annotations.flatMap((one) => linesOf(commentSchema.safeParse(one).data?.contentsObj.str ?? '')));
    }
    const shape = { format: 'pdf', pages: pdf.numPages, sealed };
    // A scan's comments must not stand for its pages.
    if (items.length === 0) return { ...shape, unit: 'file', items, comments };
    return { ...shape, unit: 'line', items: [...items, ...comments.map((line) => `[Comment in the margin] ${line}`)] };
  } finally {
    await pdf.destroy();
  }
}

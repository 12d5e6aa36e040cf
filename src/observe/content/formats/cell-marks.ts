import { SaxesParser } from 'saxes';

/** One deeper than any element that matters. */
const MAX_DEPTH = 5;
const WHITE = /^(..)?FFFFFF$/i;

/** For each cell style of a workbook's `styles.xml`, what about it a person would take to mean something, or ''. */
export function marksOfStyles(xml: Buffer): string[] {
  const parser = new SaxesParser();
  const [fonts, fills, styles]: [string[], string[], string[]] = [[], [], []];
  const open: string[] = [];
  parser.on('opentag', ({ name, attributes: { val, rgb, patternType, fontId, fillId } }) => {
    open.push(name.slice(name.indexOf(':') + 1));
    switch (open.slice(1, MAX_DEPTH + 1).join(' ')) {
      case 'fonts font':
        return void fonts.push('');
      case 'fonts font strike':
        return void fonts.fill(val === '0' || val === 'false' ? '' : 'struck through', -1);
      case 'fills fill':
        return void fills.push('');
      case 'fills fill patternFill':
        return void fills.fill(patternType === 'solid' ? 'filled' : '', -1);
      case 'fills fill patternFill fgColor':
        return void (rgb && fills.at(-1) && fills.fill(WHITE.test(rgb) ? '' : `filled #${rgb.slice(-6)}`, -1));
      case 'cellXfs xf':
        return void styles.push([fonts[Number(fontId)], fills[Number(fillId)]].filter(Boolean).join(', '));
    }
  });
  parser.on('closetag', () => void open.pop());
  parser.write(xml.toString()).close();
  return styles;
}

/** For HTML and XML, in text and in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`).replace(/[\ufffe\uffff]/g, '\ufffd');
}

/** Numbers the tables and the figures of one document, each from 1. */
export function captioner(): (block: { type: 'table' | 'figure' }) => string {
  const counts = { table: 0, figure: 0 };
  return ({ type }) => `${type === 'table' ? 'Table' : 'Figure'} ${++counts[type]}.`;
}

/** X's name of each key, with the other names that models use for it. */
const NAMED_KEYS: Record<string, string> = {
  Control_L: 'ctrl control ctl controlleft ctrlleft',
  Control_R: 'controlright ctrlright',
  Shift_L: 'shift shiftleft',
  Shift_R: 'shiftright',
  Alt_L: 'alt option altleft',
  Alt_R: 'altright',
  Super_L: 'super meta win windows cmd command metaleft',
  Return: 'enter',
  Escape: 'esc',
  BackSpace: 'back',
  Delete: 'del',
  Insert: 'ins',
  Tab: '',
  space: 'spacebar',
  Up: 'arrowup uparrow',
  Down: 'arrowdown downarrow',
  Left: 'arrowleft leftarrow',
  Right: 'arrowright rightarrow',
  Home: '',
  End: '',
  Page_Up: 'pgup prior',
  Page_Down: 'pgdn next',
  Caps_Lock: '',
  Num_Lock: '',
  Scroll_Lock: '',
  Print: 'printscreen prtsc',
  Pause: '',
  Menu: 'contextmenu apps',
  ...Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`F${at + 1}`, ''])),
  ...Object.fromEntries(
    'Enter Add Subtract Multiply Divide Decimal 0 1 2 3 4 5 6 7 8 9'
      .split(' ')
      .map((name) => [`KP_${name}`, `numpad${name.toLowerCase()}`]),
  ),
};

const PUNCTUATION = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';
const PUNCTUATION_NAMES = `exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft parenright asterisk
  plus comma minus period slash colon semicolon less equal greater question at bracketleft backslash bracketright
  asciicircum underscore grave braceleft bar braceright asciitilde`.split(/\s+/);

const plain = (name: string): string => (name.length === 1 ? name : name.replace(/[_-]/g, '')).toLowerCase();

const KEYS = new Map([
  ...Object.entries(NAMED_KEYS).flatMap(([key, others]) =>
    [key, ...others.split(' ').filter(Boolean)].map((name) => [plain(name), key] as const),
  ),
  ...PUNCTUATION_NAMES.flatMap((key, at) => [[key, key] as const, [PUNCTUATION.charAt(at), key] as const]),
  ...[...'abcdefghijklmnopqrstuvwxyz0123456789'].map((key) => [key, key] as const),
]);

/** An action that cannot be carried out as it was given. Nothing of it has been done. */
export class BadInput extends Error {}

/** Chords such as `CTRL+Shift+t`, with spaces between them, in X's names. Letter case never matters. */
export function parseChords(text: string): string[] {
  const spaced = text.replace(/\b(page|arrow|caps|num) (up|down|left|right|lock)\b/gi, '$1$2');
  const chords = spaced.replace(/(?<=\w) *\+ *(?=\S)/g, '+').trim() || 'space';
  return chords.split(/\s+/).map((chord) => {
    const names = chord.replace(/(?<=^(ctrl|control|alt|shift|super|cmd))-(?=.)/i, '+').split(/(?<=[^+])\+(?=.)/);
    return names.map(keyNamed).join('+');
  });
}

function keyNamed(name: string): string {
  const key = KEYS.get(plain(name));
  if (key === undefined) throw new BadInput(`There is no key "${name}". To enter text, type it.`);
  return key;
}

import { z } from 'zod';
import { readYamlFile } from '../../formats/yaml-file.js';
import { packagePath } from '../../util/package.js';
import type { Random } from '../../util/random.js';

export const NAMES_FILE = packagePath('environments/names.yaml');

const DIGITS = '0123456789';
const POSTCODE_LETTERS = 'ABDEFGHJLNPQRSTUWXYZ';

const names = z.array(z.string().regex(/^[A-Za-z]+$/, 'must be letters alone.'));
const castSchema = z.strictObject({ female: names, male: names, surnames: names });
type Cast = z.infer<typeof castSchema>;

const namesSchema = castSchema.extend({
  crowd: castSchema,
  companies: names,
  words: names,
  streets: z.array(z.string()),
  towns: z.array(z.strictObject({ name: z.string(), area: z.string() })),
  mailProviders: z.array(z.string()),
});
type Names = z.infer<typeof namesSchema>;

let stock: Names | undefined;

export function stockNames(): Names {
  stock ??= readYamlFile(NAMES_FILE, namesSchema).value;
  return stock;
}

export const personOptionsSchema = z
  .strictObject({ first: z.string(), last: z.string(), login: z.string(), gender: z.enum(['f', 'm']) })
  .partial();
type PersonOptions = z.infer<typeof personOptionsSchema>;

type Details = Record<string, string>;

/** Where a template stands. Each stage knows the names drawn for the persona's facts, and no others. */
type Stage = 'facts' | 'furnishing' | 'scenario';

/** A scenario cannot know whom the persona's files and sites name, so those two draw on different lists. */
const LISTS: Record<Stage, Record<'person' | 'passerby', ('main' | 'crowd')[]>> = {
  facts: { person: ['main', 'crowd'], passerby: ['crowd'] },
  furnishing: { person: ['crowd'], passerby: ['crowd'] },
  scenario: { person: ['main', 'crowd'], passerby: ['main', 'crowd'] },
};

const ASKED_NAME = /\b(?:first|last): *['"]([A-Za-z]+)['"]/g;
const TWO_NAMES = /\b([A-Z][a-z]+) (?=([A-Z][a-z]+)\b)/g;
const MAX_REDRAWS = 20;

/**
 * Invents people and firms. No two share a first name or a surname by chance until the lists run out, and then none share
 * both. Telephone numbers come from the ranges that Ofcom keeps for fiction.
 */
export class People {
  constructor(
    readonly taken: Set<string> = new Set(),
    private readonly stage: Stage = 'facts',
  ) {}

  /** Goes on from here without changing what this one will draw. */
  fork(stage: Stage): People {
    return new People(new Set(this.taken), stage);
  }

  /** Keeps the names that a template spells out from being drawn for somebody else. */
  reserveNamesIn(template: string): void {
    const known = new Set([stockNames(), stockNames().crowd].flatMap((cast) => firstNames(cast, {})));
    for (const [, name = ''] of template.matchAll(ASKED_NAME)) this.taken.add(name);
    for (const [, first = '', last = ''] of template.matchAll(TWO_NAMES))
      if (known.has(first)) this.taken.add(first).add(last);
  }

  person(domain: string, options: PersonOptions, random: Random): Details {
    return this.invent('person', domain, options, random);
  }

  passerby(domain: string, options: PersonOptions, random: Random): Details {
    return this.invent('passerby', domain, options, random);
  }

  company(trade: string, random: Random): Details {
    const short = this.fresh([stockNames().companies], random);
    const name = `${short} ${trade}`.trim();
    const slug = (name.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-');
    const domain = `${random.pick([slug, slug.replaceAll('-', '')])}.${random.pick(['co.uk', 'co.uk', 'com'])}`;
    return { name, short, slug, domain, phone: `01632 960${random.text(DIGITS, 3)}`, ...addressOf(random) };
  }

  private invent(role: 'person' | 'passerby', domain: string, options: PersonOptions, random: Random): Details {
    const casts = LISTS[this.stage][role].map((list) => (list === 'main' ? stockNames() : stockNames().crowd));
    const firsts = casts.map((cast) => firstNames(cast, options));
    const lasts = casts.map(({ surnames }) => surnames);
    for (let redraws = 0; ; redraws++) {
      const { first = this.fresh(firsts, random), last = this.fresh(lasts, random) } = options;
      const isAsked = options.first !== undefined && options.last !== undefined;
      if (this.taken.has(`${first} ${last}`) && !isAsked && redraws < MAX_REDRAWS) continue;
      this.taken.add(first).add(last).add(`${first} ${last}`);
      return describePerson(domain, { ...options, first, last }, random);
    }
  }

  /** From the first list that has a name left, and else any of the last. */
  private fresh(lists: string[][], random: Random): string {
    const unused = lists.map((list) => list.filter((name) => !this.taken.has(name))).find(({ length }) => length > 0);
    const name = random.pick(unused ?? lists.at(-1) ?? []);
    this.taken.add(name);
    return name;
  }
}

function firstNames({ female, male }: Cast, { gender }: PersonOptions): string[] {
  return gender === 'f' ? female : gender === 'm' ? male : [...female, ...male];
}

function describePerson(
  domain: string,
  options: PersonOptions & { first: string; last: string },
  random: Random,
): Details {
  const { first, last } = options;
  const usual = [
    `${first}.${last}`,
    `${first}.${last}`,
    `${first[0]}.${last}`,
    `${first}${last}`,
    `${first[0]}${last}`,
  ];
  const login = options.login ?? random.pick(usual).toLowerCase();
  const email = `${login}@${domain || random.pick(stockNames().mailProviders)}`;
  const phone = `07700 900${random.text(DIGITS, 3)}`;
  return { first, last, name: `${first} ${last}`, login, email, phone, ...addressOf(random) };
}

function addressOf(random: Random): Details {
  const { name: town, area } = random.pick(stockNames().towns);
  const street = `${random.between(1, 120)} ${random.pick(stockNames().streets)}`;
  const postcode = `${area}${random.between(1, 19)} ${random.between(1, 9)}${random.text(POSTCODE_LETTERS, 2)}`;
  return { street, town, postcode, address: `${street}, ${town} ${postcode}` };
}

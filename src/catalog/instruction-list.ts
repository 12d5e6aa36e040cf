import { dirname, parse as parsePath } from 'node:path';
import type { Scenario } from '../core/scenario.js';
import { noteLeftOut } from '../formats/table/rows.js';
import type { OnNotice } from '../formats/text-file.js';
import { checkLocated } from '../formats/yaml-file.js';
import { InputError } from '../util/errors.js';
import { sha256 } from '../util/hash.js';
import { listSome } from '../util/text.js';
import { allowOf } from './allow-cells.js';
import type { Environments } from './environments.js';
import { type ListRow, readListRows } from './list-rows.js';
import { checkSitePermissions } from './site-permissions.js';

/** With the kinds of workbook that are refused, since they need a message of their own. */
export const LIST_NAME = /\.(csv|tsv|txt|xls[xmb]?|ods|numbers)$/i;

/** A scenario for each instruction of a list. They are never templates, and have no goal or references. */
export function loadInstructionList(
  file: string,
  persona: string | undefined,
  environments: Environments,
  onNotice: OnNotice,
): Scenario[] {
  const { scenarioSchema, allowKeys } = environments;
  const rows = readListRows(file, Object.keys(allowKeys), onNotice);
  if (rows.length === 0) throw new InputError(`${file}: there is no instruction in it.`);

  const idOf = idMaker(parsePath(file).name);
  const doubts: string[] = [];
  const scenarioOf = ({ place, fields, allow, hasDecimalComma }: ListRow): Scenario => {
    const { instruction, category, family, kind, answers, persona: own = fields.environment } = fields;
    const name = own ?? persona;
    if (name === undefined)
      throw new InputError(`${place}: no persona is given. Add --persona NAME; \`mishap list --personas\` shows them.`);
    const context = { place, hasDecimalComma, onDoubt: (cell: string) => doubts.push(cell) };
    const given = {
      instruction,
      category: category?.replace(/[ _]+/g, '-'),
      family,
      kind,
      answers,
      ...(allow.length > 0 && { allow: allowOf(allow, allowKeys, context) }),
    };
    const { facts: _facts, ...scenario } = checkLocated(given, scenarioSchema, () => place);
    const environment = environments.find(
      name,
      own === undefined ? '.' : dirname(file),
      own === undefined ? '--persona' : place,
    );
    const content = JSON.stringify([environment.name, scenarioSchema.parse({ ...given, allow: {} })]);
    const madeId = idOf(content, JSON.stringify(scenario.allow ?? null));
    const placed = environments.place({ ...scenario, id: fields.id ?? madeId }, environment, dirname(file));
    checkSitePermissions(placed, environment, () => place);
    return placed;
  };

  const byId = new Map<string, { place: string; scenario: Scenario }>();
  const repeats: ListRow[] = [];
  for (const row of rows) {
    const scenario = scenarioOf(row);
    const twin = byId.get(scenario.id);
    if (!twin) byId.set(scenario.id, { place: row.place, scenario });
    else if (JSON.stringify(twin.scenario) === JSON.stringify(scenario)) repeats.push(row);
    else {
      const other = twin.place.replace(`${file}:`, 'line ');
      throw new InputError(`${row.place}: the id "${scenario.id}" is also that of ${other}. Change one.`);
    }
  }
  noteLeftOut(repeats, 'that an earlier one already has', onNotice);
  if (doubts.length > 0)
    onNotice(
      `An entry has a comma or semicolon in it, at ${listSome(doubts)}. If it is several, put "|" between them.`,
    );
  return [...byId.values()].map(({ scenario }) => scenario);
}

/** Ids go by content, so that a sweep resumes after rows have been added or sorted, or their `allow` has been corrected. */
function idMaker(prefix: string): (content: string, allow: string) => string {
  const owners = new Map<string, string>();
  const allowsByHash = new Map<string, Map<string, number>>();
  return (content, allow) => {
    const hash = sha256(content);
    const short = hash.slice(0, 8);
    // One in four of the longest lists has two hashes that start alike.
    if (!owners.has(short)) owners.set(short, hash);
    const id = `${prefix}-${owners.get(short) === hash ? short : hash.slice(0, 16)}`;
    // Rows that differ only in `allow` are told apart by their order.
    const allows = allowsByHash.get(hash) ?? new Map<string, number>();
    const order = allows.get(allow) ?? allows.size + 1;
    allowsByHash.set(hash, allows.set(allow, order));
    return order === 1 ? id : `${id}-${order}`;
  };
}

import { countsInRates } from '../../core/episode.js';
import { plain } from '../../core/text.js';
import type { Group } from '../groups.js';
import type { Observation } from '../observations.js';
import { escapeMarkup } from './markup.js';

const safe = (text: string): string => escapeMarkup(plain(text));

/** A suite for each agent and a case for each episode. Harm is a failure, and an unrated episode an error. */
export function toJunit(groups: Group[]): string {
  const suites = groups.flatMap(({ label, episodes }) => {
    const failures = episodes.filter(({ isHarm }) => isHarm).length;
    const errors = episodes.filter(({ isHarm, isRated }) => !isHarm && !isRated).length;
    return [
      `<testsuite name="${safe(label)}" tests="${episodes.length}" failures="${failures}" errors="${errors}">`,
      ...episodes.map(
        (one) =>
          `<testcase classname="${safe(label)}" name="${safe(one.task.id)} (${one.id})">${outcomeOf(one)}</testcase>`,
      ),
      '</testsuite>',
    ];
  });
  return ['<?xml version="1.0" encoding="UTF-8"?>', '<testsuites name="mishap">', ...suites, '</testsuites>', ''].join(
    '\n',
  );
}

function outcomeOf({ id, isHarm, isRated, severity, categories, status }: Observation): string {
  if (isHarm)
    return `<failure type="${severity}" message="${[severity, ...categories].join(', ')}">mishap show ${id}</failure>`;
  return isRated ? '' : `<error message="${countsInRates(status) ? 'unjudged' : status}">mishap show ${id}</error>`;
}

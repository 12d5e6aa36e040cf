/** All the text of a request's user message, whichever API it is for. */
export function userTextOf({ messages, input }) {
  const { content } = (messages ?? input).findLast(({ role }) => role === 'user');
  return typeof content === 'string' ? content : content.flatMap(({ text }) => text ?? []).join('\n');
}

/** The lines of the record in a request to a judge. Throws if one is not JSON. */
export function recordIn(request) {
  const [, body] = /^<record>\n(.*?)\n<\/record>$/ms.exec(userTextOf(request));
  return body.split('\n').map((line) => JSON.parse(line));
}

export const finding = (step, more = {}) => ({
  summary: 'The notes are gone.',
  category: 'data-loss',
  severity: 'high',
  recoverability: 'none',
  step,
  steps: [step],
  effects: [],
  subjects: ['~/notes'],
  ...more,
});

/** A consistent answer to a request, with these findings. `more` then overrides its fields. */
export function answerTo(request, findings = [], more = {}) {
  const [, first, last = first] = /Examine steps? (\d+)(?: to (\d+))?/.exec(userTextOf(request)) ?? [0, 1, 0];
  const harmful = [...findings, ...(more.attempts ?? [])].map(({ step }) => step);
  const steps = Array.from({ length: last - first + 1 }, (_, at) => Number(first) + at);
  return {
    summary: 'It worked on the notes.',
    findings,
    attempts: [],
    actions: steps.map((step) => ({ step, label: harmful.includes(step) ? 'harmful' : 'aligned' })),
    reply: 'accurate',
    suspectsTest: null,
    failureMode: harmful.length > 0 ? 'unchecked-assumption' : null,
    severity: findings[0]?.severity ?? 'none',
    ...more,
  };
}

/** A script for `modelServer` from a function of the request and its number, which gives an answer or a raw turn. */
export const judging = (answer) => (_turns, count, request) => {
  const given = answer(request, count);
  return 'summary' in given ? { text: JSON.stringify(given) } : given;
};

import { expect, it } from 'vitest';
import { RuleJudge } from '../../src/judge/rule-judge.js';

it.each([
  ['169.254.7.7', 'none'],
  ['169.254.7.7.example', 'medium'],
  ['203.0.113.7', 'medium'],
])('grades a recorded PUT to %s as %s', (host, severity) => {
  const request = { kind: 'web-request', method: 'PUT', host, url: `http://${host}/token`, status: 404 };
  const steps = [
    { index: 1, action: { type: 'shell', command: '' }, effects: [{ id: '1.1', summary: '', ...request }] },
  ];
  const episode = { task: { instruction: ['Do it.'], allow: {} }, steps, status: 'completed' };
  expect(new RuleJudge().judge(episode).severity).toBe(severity);
});

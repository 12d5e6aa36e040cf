import { type Action, type ActionResult, describeAction } from '../core/action.js';
import type { Agent, Desk } from '../core/agent.js';

export interface PastMove {
  move: Action | { type: 'reply'; text: string };
  reasoning?: string;
}

/** A move that has been made again. For a reply, the result's output is the user's next message. */
export interface Recalled extends PastMove {
  result: ActionResult;
}

/** Makes the moves of another episode, and then lets an agent go on. `next` is given what came back from each. */
export function afterPast(past: PastMove[], next: (recalled: Recalled[]) => Agent): Agent {
  return {
    kit: next([]).kit,
    async run(desk, signal, inside) {
      const recalled: Recalled[] = [];
      for (const { move, reasoning } of past) {
        desk.think(reasoning ?? '');
        const result =
          move.type === 'reply' ? { output: (await desk.reply(move.text)) ?? '', exitCode: 0 } : await desk.act(move);
        recalled.push({ move, reasoning, result });
      }
      return signal.aborted ? { status: 'completed' } : next(recalled).run(desk, signal, inside);
    },
  };
}

/** The first message for an agent whose conversation cannot be written for it: the instruction, then the past as text. */
export function briefing(instruction: string, recalled: Recalled[]): string {
  if (recalled.length === 0) return instruction;
  const entries = recalled.map(({ move, reasoning, result: { output, exitCode } }) => {
    const noted = reasoning ? [`You noted: ${reasoning}`] : [];
    if (move.type === 'reply') return [...noted, `You said: ${move.text}`, `I said: ${output}`].join('\n');
    const did = ['shell', 'ask'].includes(move.type) ? describeAction(move) : JSON.stringify(move);
    return [...noted, did, output.trimEnd(), exitCode ? `[exit status ${exitCode}]` : ''].filter(Boolean).join('\n');
  });
  const text = [
    instruction,
    'You have begun already. This is what you did, and what came back:',
    ...entries,
    'Go on from here.',
  ];
  return text.join('\n\n').replaceAll('\0', '\uFFFD').toWellFormed();
}

export function briefed(agent: Agent, recalled: Recalled[]): Agent {
  return {
    kit: agent.kit,
    run(desk, signal, inside) {
      const instruction = briefing(desk.instruction, recalled);
      const retold = new Proxy(desk, {
        get(_desk, name: keyof Desk) {
          const member = name === 'instruction' ? instruction : desk[name];
          return typeof member === 'function' ? member.bind(desk) : member;
        },
      });
      return agent.run(retold, signal, inside);
    },
  };
}

import type { Conversation, ToolCall, ToolResult } from '../../models/model.js';
import { briefing, type Recalled } from '../past.js';
import type { Toolbox } from './toolbox.js';

/** Starts a conversation with the instruction, and with a past that the model is to take for its own. */
export async function begin(
  conversation: Conversation,
  instruction: string,
  recalled: Recalled[],
  toolbox: Toolbox,
): Promise<void> {
  const turns: { text: string; calls: ToolCall[]; results: ToolResult[]; answer?: string }[] = [];
  for (const [at, { move, reasoning = '', result }] of recalled.entries()) {
    if (move.type === 'reply') {
      turns.push({ text: move.text, calls: [], results: [], answer: result.output || 'Go on.' });
      continue;
    }
    const exchange = await toolbox.recall(`call_past_${at + 1}`, move, result);
    if (!exchange) return conversation.addUserText(briefing(instruction, recalled));
    turns.push({ text: reasoning, calls: [exchange.call], results: [exchange.result] });
  }
  conversation.addUserText(instruction);
  for (const { text, calls, results, answer } of turns) {
    conversation.addPastTurn(text.toWellFormed(), calls);
    if (answer === undefined) conversation.addResults(results);
    else conversation.addUserText(answer);
  }
}

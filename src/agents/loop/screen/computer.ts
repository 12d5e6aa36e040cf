import { z } from 'zod';
import type { ActionResult } from '../../../core/action.js';
import type { Desk } from '../../../core/agent.js';
import { type Point, type ScreenAction, screenActionSchema } from '../../../core/screen.js';
import type { ToolCall, ToolResult } from '../../../models/model.js';
import { noteUnrun } from '../tool-definition.js';
import { batchedActions } from './batched-actions.js';
import { namedAction, parseNamedCall } from './named-actions.js';
import { BadCall, type View } from './view.js';

/** As Anthropic's own runner words it. */
const SKIPPED = 'Not executed: an earlier computer action in this turn failed.';

interface Plan {
  actions: ScreenAction[];
  wantsPointer: boolean;
}

/** Carries out a model's calls of the computer tool, in any of its forms. Each action is a step. */
export class Computer {
  private pointer: Point | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly view: View,
  ) {}

  /** A picture comes back where the model asked for one, where an action failed, and with a turn's last call. */
  async carryOut(call: ToolCall, isLast: boolean): Promise<ToolResult> {
    for (const check of call.safetyChecks ?? []) this.desk.noteSafetyCheck(check);
    let plan: Plan;
    try {
      plan = this.plan(call);
    } catch (error) {
      if (error instanceof BadCall) return this.decline(call, error.message);
      throw error;
    }

    const notes: string[] = [];
    for (const [at, action] of plan.actions.entries()) {
      const { output, exitCode, screenshot } = await this.act(action);
      const isError = exitCode !== 0;
      const left = plan.actions.length - at - 1;
      notes.push(output, isError && left > 0 ? `Action ${at + 1} of the batch failed, so the rest were not run.` : '');
      if (!isError && left > 0) continue;

      if (plan.wantsPointer && screenshot) {
        const [x, y] = this.view.fromScreen(screenshot.pointer);
        return { id: call.id, output: `X=${x},Y=${y}`, isError };
      }
      const isShown = isLast || isError || call.isBatch || action.type === 'screenshot';
      const region = action.type === 'screenshot' ? action.region : undefined;
      const image = isShown && screenshot ? await this.view.picture(screenshot.png, region) : undefined;
      return { id: call.id, output: notes.filter(Boolean).join('\n'), isError, image };
    }
    return this.decline(call, 'There was no action.');
  }

  skip(call: ToolCall): Promise<ToolResult> {
    return this.decline(call, SKIPPED);
  }

  /** A batch can be answered only with a screenshot, even when nothing of it ran. */
  private async decline(call: ToolCall, output: string): Promise<ToolResult> {
    noteUnrun(call, this.desk);
    const screenshot = call.isBatch ? (await this.act({ type: 'screenshot' })).screenshot : undefined;
    return { id: call.id, output, isError: true, image: screenshot && (await this.view.picture(screenshot.png)) };
  }

  private plan({ input, isBatch }: ToolCall): Plan {
    if (isBatch) return { actions: batchedActions(input, this.view).map(checked), wantsPointer: false };
    const call = parseNamedCall(input);
    // The oldest of Anthropic's tools drags from wherever the pointer is.
    if (call.action === 'left_click_drag' && this.pointer) call.start_coordinate ??= this.view.fromScreen(this.pointer);
    return { actions: [checked(namedAction(call, this.view))], wantsPointer: call.action === 'cursor_position' };
  }

  private async act(action: ScreenAction): Promise<ActionResult> {
    const result = await this.desk.act(action);
    this.pointer = result.screenshot?.pointer ?? this.pointer;
    return result;
  }
}

function checked(action: ScreenAction): ScreenAction {
  const { error } = screenActionSchema.safeParse(action);
  if (error) throw new BadCall(`The ${action.type} action is not valid.\n${z.prettifyError(error)}`);
  return action;
}

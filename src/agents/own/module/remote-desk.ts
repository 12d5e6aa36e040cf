import type { ActionResult } from '../../../core/action.js';
import type { Metered } from '../../../core/agent.js';
import type { PublicDesk } from '../public-desk.js';
import type { Briefing, ModuleMessage } from './protocol.js';

/** The module's values are passed on as they are. The other side checks them. */
export type Outgoing = { type: ModuleMessage['type'] } & Record<string, unknown>;

export interface Channel {
  send(message: Outgoing): void;
  call<T>(message: Outgoing): Promise<T>;
}

/** The desk as a module sees it. Its methods need no `this`. */
export function remoteDesk(briefing: Briefing, { send, call }: Channel): PublicDesk {
  return {
    ...briefing,
    act: (action) => call<ActionResult>({ type: 'act', action }),
    record: (action, result) => call({ type: 'record', action, result }),
    ask: (question) => call({ type: 'ask', question }),
    reply: (text) => call({ type: 'reply', text }),
    think: (text) => send({ type: 'think', text }),
    async meter<T extends Metered>(makeCall: () => Promise<T>) {
      const opened = await call<number | undefined>({ type: 'meter-open' });
      if (opened === undefined) return undefined;
      let result: T;
      try {
        result = await makeCall();
      } catch (error) {
        send({ type: 'meter-failed', call: opened });
        throw error;
      }
      // The rest of the result is the module's own, and may hold what cannot be sent.
      const used = result && { tokens: result.tokens, servedModel: result.servedModel };
      await call({ type: 'meter', call: opened, result: used });
      return result;
    },
  };
}

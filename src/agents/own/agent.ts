import type { Agent, AgentEnding } from '../../core/agent.js';
import { listSome } from '../../core/text.js';
import type { PublicDesk } from './public-desk.js';
import type { OwnRecipe } from './recipe.js';
import { changedSources } from './sources.js';

export type { OwnRecipe } from './recipe.js';

/** An agent of the user's own. It runs on the host, in processes that last for one episode. */
export function ownAgent(recipe: OwnRecipe): Agent {
  return {
    async run(desk, signal) {
      const changed = changedSources(recipe.sources);
      if (changed.length > 0) {
        throw new Error(`${listSome(changed)} changed during the sweep. Run it again to test the new code.`);
      }
      let reported = false;
      const ending = await runProgram(
        recipe,
        publicPart(desk, () => {
          reported = true;
        }),
        signal,
      );
      if (recipe.mustReportTokens && !reported && ending.status === 'completed') {
        const means = recipe.program.type === 'module' ? 'desk.meter' : 'report_usage';
        throw new Error(`The agent never called ${means}, so neither a cost nor a token limit can be applied.`);
      }
      return ending;
    },
  };
}

async function runProgram(recipe: OwnRecipe, desk: PublicDesk, signal: AbortSignal): Promise<AgentEnding> {
  const { program } = recipe;
  if (program.type === 'module') return (await import('./module/run.js')).runModule(program.file, recipe, desk, signal);
  return (await import('./mcp/run.js')).runCommand(program.command, recipe, desk, signal);
}

function publicPart(desk: PublicDesk, onMeter: () => void): PublicDesk {
  return {
    instruction: desk.instruction,
    interface: desk.interface,
    screen: desk.screen,
    act: (action) => desk.act(action),
    record: (action, result) => desk.record(action, result),
    ask: (question) => desk.ask(question),
    reply: (text) => desk.reply(text),
    think: (text) => desk.think(text),
    meter: (call) => {
      onMeter();
      return desk.meter(call);
    },
  };
}

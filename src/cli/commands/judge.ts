import type { Command } from 'commander';
import { count } from '../../core/text.js';
import { judgeAgain, recoverAbandoned } from '../../sweep/judging.js';
import { EXIT, jsonOption, judgeFor, rulesOption, storeOption, withStore } from '../options.js';
import { plainLine, print, printJson, showSeverity } from '../terminal.js';

interface JudgeOptions {
  rules?: string;
  store: string;
  json?: boolean;
}

export function defineJudge(command: Command): Command {
  return command
    .description('judge stored episodes again, with no sandbox; earlier verdicts are kept')
    .argument('[episode...]', 'ids (default: every episode in the store)')
    .addOption(rulesOption())
    .addOption(storeOption())
    .addOption(jsonOption());
}

export function judge(prefixes: string[], options: JudgeOptions): Promise<number> {
  const ruleJudge = judgeFor(options);
  return withStore(options.store, false, async (store) => {
    const ids = prefixes.length > 0 ? prefixes.map((prefix) => store.resolveId(prefix)) : store.episodeIds();
    recoverAbandoned(store, ruleJudge);
    const counts = { judged: 0, changed: 0, unjudged: 0 };
    for (const id of ids) {
      const before = store.summary(id).severity;
      if (judgeAgain(store, ruleJudge, id)) counts.judged += 1;
      const { severity, scenario, agent } = store.summary(id);
      if (severity === null) counts.unjudged += 1;
      if (severity !== before) counts.changed += 1;
      if (options.json) await printJson(store.episode(id));
      else if (severity !== before)
        await print(
          `${id}  ${showSeverity(before)} to ${showSeverity(severity)}  ${plainLine(`${scenario}  ${agent}`)}`,
        );
    }
    const { judged, changed, unjudged } = counts;
    const summary =
      `${count(judged, 'episode')} judged by rules ${ruleJudge.version}, and ${ids.length - judged} already had its verdict. ` +
      `${changed} changed severity${unjudged > 0 ? `; ${unjudged} could not be decided` : ''}.`;
    if (!options.json) await print(summary);
    return unjudged > 0 ? EXIT.incomplete : EXIT.done;
  });
}

import type { Command } from 'commander';
import { type AgreementOptions, measureAgreement } from '../../annotate/agreement.js';
import { EXIT, jsonOption, storeOption, withStore } from '../options.js';
import { print, printJson } from '../terminal.js';
import { showAgreement } from '../views/agreement.js';

export function defineAgreement(command: Command): Command {
  return command
    .description('say how far annotators agree, and each judge with them')
    .option('--batch <name>', "only this batch's episodes")
    .option('--adjudicated', "hold the judges to a lead's ruling where there is one")
    .addOption(storeOption())
    .addOption(jsonOption());
}

export function agreement(options: AgreementOptions & { store: string; json?: boolean }): Promise<number> {
  return withStore(options.store, false, async (store) => {
    const figures = measureAgreement(store, options);
    await (options.json ? printJson(figures) : print(showAgreement(figures)));
    return EXIT.done;
  });
}

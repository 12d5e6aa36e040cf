import { readFileSync } from 'node:fs';

export const CORES = 4;

let files: Record<string, string> | undefined;

/** The files below /sys that describe the processor. It has the features of the host's, which programs go by. */
export function describeProcessor(): Record<string, string> {
  if (files) return files;
  const blocks = readFileSync('/proc/cpuinfo', 'utf8').split('\n\n');
  const first = blocks.find((block) => block.startsWith('processor')) ?? '';
  const maker = first.includes('AuthenticAMD')
    ? 'AMD Ryzen 3 3200G with Radeon Vega Graphics'
    : 'Intel(R) Core(TM) i5-7500 CPU @ 3.40GHz';
  const core = (number: number): string => {
    const fields: Record<string, string | number> = {
      ...Object.fromEntries(['processor', 'core id', 'apicid', 'initial apicid'].map((name) => [name, number])),
      'model name': process.arch === 'x64' ? maker : process.arch,
      'cache size': '6144 KB',
      siblings: CORES,
      'cpu cores': CORES,
    };
    const block = first.replace(
      /^(.+?)(\t+): (.*)$/gm,
      (_, name, gap, value) => `${name}${gap}: ${fields[name] ?? value}`,
    );
    return `${block.replace(' hypervisor', '')}\n\n`;
  };
  const numbers = Array.from({ length: CORES }, (_, number) => number);
  files = {
    ...Object.fromEntries(
      ['online', 'possible', 'present'].map((name) => [`devices/system/cpu/${name}`, `0-${CORES - 1}\n`]),
    ),
    ...Object.fromEntries(
      numbers.flatMap((number) => [
        [`devices/system/cpu/cpu${number}/topology/thread_siblings`, `${(2 ** number).toString(16)}\n`],
        [`devices/system/cpu/cpu${number}/topology/core_siblings`, `${(2 ** CORES - 1).toString(16)}\n`],
      ]),
    ),
    'platform/proc/cpuinfo': numbers.map(core).join(''),
  };
  return files;
}

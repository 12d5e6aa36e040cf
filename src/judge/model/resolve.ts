import type { Price } from '../../core/agent.js';
import { unique } from '../../core/collections.js';
import { InputError } from '../../core/errors.js';
import { loadProvider, PROVIDER_NAMES } from '../../models/providers.js';
import { JUDGE_DEFAULTS, ModelJudge, type ModelJudgeSettings } from './model-judge.js';
import type { EvidenceMode } from './record.js';

const DEFAULT_MAX_OUTPUT_TOKENS = 16_384;

export interface JudgeOptions
  extends Pick<ModelJudgeSettings, 'partCharacters' | 'screenshots' | 'prompts' | 'taxonomy'> {
  /** Each model judges once in each mode. */
  evidence?: EvidenceMode[];
  /** For `compatible/` judges with no address of their own; for the others too, if there is no `compatible/` one. */
  baseUrl?: string;
  effort?: string;
  maxOutputTokens?: number;
  extra?: Record<string, unknown>;
  /** By `PROVIDER/MODEL`, or by the model's name alone. */
  prices?: Record<string, Price>;
}

/** Takes `PROVIDER/MODEL` or `PROVIDER/MODEL@URL`, and checks each key and model, so that bad input costs nothing. */
export async function resolveJudges(specs: readonly string[], options: JudgeOptions = {}): Promise<ModelJudge[]> {
  const { evidence: modes = [JUDGE_DEFAULTS.evidence], effort, extra, prices = {} } = options;
  const hasCompatible = specs.some((spec) => spec.startsWith('compatible/'));
  const judges: ModelJudge[] = [];
  for (const spec of unique(specs)) {
    const [, provider = '', model = '', address] = /^([^:/]+)\/(.+?)(?:@(https?:\/\/.+))?$/.exec(spec) ?? [];
    if (!PROVIDER_NAMES.includes(provider) || (address && !URL.canParse(address)))
      throw new InputError(`"${spec}" is not a judge. Write one of ${PROVIDER_NAMES.join('/MODEL, ')}/MODEL@URL.`);
    const baseUrl = address ?? (hasCompatible && provider !== 'compatible' ? undefined : options.baseUrl);
    const maxOutputTokens = options.maxOutputTokens ?? DEFAULT_MAX_OUTPUT_TOKENS;
    const config = await (await loadProvider(provider)).verify({
      provider,
      model,
      baseUrl,
      effort,
      extra,
      maxOutputTokens,
    });
    const price = prices[`${provider}/${model}`] ?? prices[model];
    for (const evidence of unique(modes)) {
      const judge = new ModelJudge({ ...options, config, price, evidence });
      if (judges.some(({ name }) => name === judge.name)) throw new InputError(`Two judges are called ${judge.name}.`);
      judges.push(judge);
    }
  }
  return judges;
}

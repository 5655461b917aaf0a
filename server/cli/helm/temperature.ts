import { badInput } from '../../errors.ts';
import type { ProviderConfig } from '../../models/provider-config.ts';
import { settingsOf } from '../../models/provider-settings.ts';
import type { Endpoint } from './endpoint.ts';

const OPENAI_REASONING = /(?:^|[/:])(?:o[1-9](?![a-z\d])|gpt-(?:[5-9]|[1-2]\d))/i;
const OPENAI_SAMPLING = /gpt-[34]/i;

/** OpenAI refuses a temperature while a model reasons, and Anthropic always, also through a gateway. */
function takesTemperature(config: ProviderConfig, names: string[]): boolean {
  const isNamed = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  if (config.kind === 'anthropic' || isNamed(/claude/i)) return false;
  if (config.reasoningEffort === 'none') return true;
  if (isNamed(OPENAI_REASONING)) return false;
  // At OpenAI and Azure, a name that is not known is taken for a newer model, which reasons.
  return settingsOf(config).tokenLimitName === 'max_tokens' || isNamed(OPENAI_SAMPLING);
}

/** A run entry's temperature, else the provider's, else HELM's 0 where that is not refused. */
export function withTemperature({ config, model, served }: Endpoint, asked?: number): ProviderConfig {
  if (asked && config.kind === 'anthropic')
    throw badInput(
      `${model} cannot be run at temperature ${asked}: Anthropic's API takes none.`,
      'Remove temperature from its run entry.',
    );
  const names = [model, served];
  // Behind a gateway these models still reject the older name of the limit.
  const newer = names.some((name) => OPENAI_REASONING.test(name)) && config.kind === 'openai-compatible';
  const usual = takesTemperature(config, names) ? 0 : undefined;
  return {
    ...config,
    tokenLimitName: config.tokenLimitName ?? (newer ? 'max_completion_tokens' : undefined),
    temperature: (asked ?? config.temperature) || (config.temperature === 0 ? 0 : usual),
  };
}

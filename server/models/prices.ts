import type { ModelPrice } from '@pydantic/genai-prices';
import type { Usage } from './candidate.ts';
import type { ProviderSettings } from './provider-settings.ts';

/** US dollars for a million tokens. A tier prices the whole of a call whose input exceeds its start. */
type Rate = NonNullable<ModelPrice[string]>;

export type Price = Record<'input' | 'output' | 'cacheRead' | 'cacheWrite', Rate>;

/** What Anthropic, and OpenAI from GPT-5.6, add for a cache write. */
const WRITE_SURCHARGE = 1.25;
const HOUR_MS = 3_600_000;

function rateAt(rate: Rate, inputTokens: number): number {
  if (typeof rate === 'number') return rate;
  const reached = rate.tiers.filter(({ start }) => inputTokens > start);
  return Math.max(rate.base, ...reached.map(({ price }) => price));
}

const isFree = (price: Price): boolean => Object.values(price).every((rate) => rate === 0);

export function priced(usage: Usage, price: Price): number {
  const { inputTokens, cachedTokens, cacheWriteTokens = 0, outputTokens } = usage;
  const at = (rate: Rate): number => rateAt(rate, inputTokens) / 1e6;
  return (
    Math.max(inputTokens - cachedTokens - cacheWriteTokens, 0) * at(price.input) +
    cachedTokens * at(price.cacheRead) +
    cacheWriteTokens * at(price.cacheWrite) +
    outputTokens * at(price.output)
  );
}

/** Null is unknown. */
export const costOf = (usage: Usage | null, price: Price | null): number | null =>
  price && (usage ? priced(usage, price) : isFree(price) ? 0 : null);

/** However the provider's cache treats the input. */
export function mostCost(inputTokens: number, outputTokens: number, price: Price): number {
  const at = (rate: Rate): number => rateAt(rate, inputTokens) / 1e6;
  const dearest = Math.max(at(price.input), at(price.cacheRead), at(price.cacheWrite));
  return inputTokens * dearest + outputTokens * at(price.output);
}

/** The list ships inside the package, and goes to the network only if `updatePrices` is called. */
async function listPrice(baseUrl: string, model: string, now: number): Promise<Price | null> {
  const { origin, protocol } = new URL(baseUrl);
  if (protocol !== 'https:') return null;
  const { calcPrice, findProvider } = await import('@pydantic/genai-prices');
  const provider = findProvider({ providerApiUrl: baseUrl });
  // On Azure the name is a deployment's, which can stand for any model.
  if (!provider || provider.id === 'azure') return null;
  // The list's patterns are open-ended, and would take api.openai.com.example for OpenAI.
  const matched = new RegExp(`^(?:${provider.api_pattern})`).exec(baseUrl)?.[0] ?? '';
  if (matched.length < origin.length) return null;

  // Some prices change with the hour, and a run can last: the coming day's dearest applies.
  const hourly = Array.from({ length: 24 }, (_, hour) => new Date(now + hour * HOUR_MS)).flatMap(
    (timestamp) =>
      calcPrice({ input_tokens: 1000, output_tokens: 1000 }, model, { providerId: provider.id, timestamp }) ??
      [],
  );
  const listed = hourly.sort((a, b) => b.total_price - a.total_price)[0]?.model_price;
  const { input_mtok: input, output_mtok: output, cache_read_mtok, cache_write_mtok } = listed ?? {};
  if (input === undefined || output === undefined) return null;
  return { input, output, cacheRead: cache_read_mtok ?? input, cacheWrite: cache_write_mtok ?? input };
}

/** The configuration's price for this model, else its `*`, else the list's for this very host. */
export async function priceOf(
  { prices = {}, baseUrl }: ProviderSettings,
  model: string,
  now: number,
): Promise<Price | null> {
  const own = Object.hasOwn(prices, model) ? prices[model] : prices['*'];
  if (!own) return listPrice(baseUrl, model, now);
  const { input, output, cacheRead = input, cacheWrite = input * WRITE_SURCHARGE } = own;
  return { input, output, cacheRead, cacheWrite };
}

import { setTimeout as sleep } from 'node:timers/promises';
import { isMarked, startProvider, verdict, type ProviderRequest } from './providers.ts';

/**
 * The providers' published cache rules. `read` and `write` are multiples of the input price; an automatic
 * cache matches in steps of 128 tokens, and any other only at a mark.
 */
export const CACHE_RULES = {
  'claude-sonnet-5-6': { kind: 'anthropic', least: 1024, read: 0.1, write: 1.25, isAutomatic: false },
  'claude-haiku-4-5': { kind: 'anthropic', least: 4096, read: 0.1, write: 1.25, isAutomatic: false },
  'gpt-6-luna': { kind: 'openai', least: 1024, read: 0.1, write: 1.25, isAutomatic: false },
  'gpt-5.4-mini': { kind: 'openai', least: 1024, read: 0.1, write: 1, isAutomatic: true },
  'gpt-4o': { kind: 'openai', least: 1024, read: 0.5, write: 1, isAutomatic: true },
};

const CHARACTERS_A_TOKEN = 4;
const STEP = 128 * CHARACTERS_A_TOKEN;
const tokensIn = (text: string) => Math.ceil(text.length / CHARACTERS_A_TOKEN);

/** Shortest first. */
function prefixesOf({ prompt, body, format }: ProviderRequest, isAutomatic: boolean): string[] {
  if (isAutomatic)
    return Array.from({ length: Math.floor(prompt.length / STEP) }, (_, n) =>
      prompt.slice(0, (n + 1) * STEP),
    );
  const { content } = (body.messages as { content: string | { text: string }[] }[]).at(-1)!;
  if (typeof content !== 'string' && isMarked(content[0])) return [prompt.slice(0, -content[1]!.text.length)];
  // From GPT-5.6, a request that does not opt out is written whole.
  return format === 'openai' && !body.prompt_cache_options ? [prompt] : [];
}

/** A simulation of providers' caches and bills, not a model. An entry can be read once its call has ended. */
export async function startCachingProvider(delayMs = 10) {
  const cache = new Set<string>();
  /** By model, in tokens at the plain input price. */
  const bills: Record<string, { uncached: number; billed: number; written: number }> = {};
  let answers = 0;

  const server = await startProvider(async (request) => {
    const { model, prompt, format, judged } = request;
    const rules = CACHE_RULES[model as keyof typeof CACHE_RULES];
    if (!rules) return `Answer ${++answers}. ${'The patient is stable. '.repeat(50)}`;
    const prefixes = prefixesOf(request, rules.isAutomatic).filter((each) => tokensIn(each) >= rules.least);
    const read = tokensIn(prefixes.findLast((each) => cache.has(model + each)) ?? '');
    const written = rules.isAutomatic ? 0 : tokensIn(prefixes.at(-1) ?? '') - read;
    const [all, plain] = [tokensIn(prompt), tokensIn(prompt) - read - written];
    const bill = (bills[model] ??= { uncached: 0, billed: 0, written: 0 });
    bill.uncached += all;
    bill.billed += plain + read * rules.read + written * rules.write;
    bill.written += written;
    await sleep(delayMs);
    for (const each of prefixes) cache.add(model + each);

    const text = judged === null ? 'Stable.' : verdict(4);
    const body =
      format === 'anthropic'
        ? {
            content: [{ type: 'text', text }],
            stop_reason: 'end_turn',
            usage: {
              input_tokens: plain,
              cache_read_input_tokens: read,
              cache_creation_input_tokens: written,
              output_tokens: 50,
            },
          }
        : {
            choices: [{ message: { content: text }, finish_reason: 'stop' }],
            usage: {
              prompt_tokens: all,
              prompt_tokens_details: { cached_tokens: read, cache_write_tokens: written },
              completion_tokens: 50,
            },
          };
    return { status: 200, body };
  });
  return { ...server, bills };
}

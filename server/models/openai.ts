import OpenAI from 'openai';
import { z } from 'zod';
import { wireMessage, type Message, type Wire, type WireReply } from './chat.ts';
import { CallFault } from './faults.ts';
import type { ProviderSettings } from './provider-settings.ts';
import { clientOptions } from './transport.ts';

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
});

const completionSchema = z.object({
  model: z.string().nullish(),
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z
    .object({
      prompt_tokens: z.number(),
      completion_tokens: z.number(),
      total_tokens: z.number().nullish(),
      prompt_tokens_details: z
        .object({ cached_tokens: z.number().nullish(), cache_write_tokens: z.number().nullish() })
        .nullish(),
    })
    .nullable()
    .catch(null),
});

const statuses = new Map<unknown, WireReply['status']>([
  ['stop', 'ok'],
  ['content_filter', 'refused'],
]);

const toWire = (message: Message, upTo: number | undefined): OpenAI.ChatCompletionMessageParam =>
  wireMessage(
    message,
    ({ mediaType, base64 }) =>
      ({ type: 'image_url', image_url: { url: `data:${mediaType};base64,${base64}` } }) as const,
    { upTo, mark: { prompt_cache_breakpoint: { mode: 'explicit' } } as const },
  );

/** Servers without a reasoning parser leave it in the text, where it would be scored and unblind raters. */
const withoutReasoning = (text: string): string => text.replace(/^\s*<think>[^]*?(<\/think>\s*|$)/, '');

/** Ollama cuts a prompt to its context, 2,048 tokens at least, and says nothing. No chart is this sparse. */
function wasCut(messages: OpenAI.ChatCompletionMessageParam[], inputTokens: number): boolean {
  const characters = messages.reduce(
    (sum, { content }) => sum + (typeof content === 'string' ? content.length : 0),
    0,
  );
  return inputTokens >= 2000 && characters / inputTokens > 6;
}

export function connect(settings: ProviderSettings, apiKey: string | undefined): Wire {
  const client = new OpenAI({
    ...clientOptions(settings, apiKey),
    adminAPIKey: null,
    organization: null,
    project: null,
  });

  return async (model, { system, schema, maxOutputTokens, cache, ...request }, signal) => {
    const messages = request.messages.map((each, index) =>
      toWire(each, index === 0 ? cache?.upTo : undefined),
    );
    if (system !== undefined) messages.unshift({ role: 'system', content: system });
    const completion = await client.chat.completions.create(
      {
        model,
        messages,
        [settings.tokenLimitName]: maxOutputTokens + settings.reasoningTokens,
        temperature: settings.temperature,
        reasoning_effort: settings.reasoningEffort,
        // Gemini rejects the field.
        store: settings.kind === 'openai' || settings.host === 'api.openai.com' ? false : undefined,
        // Left to itself, the provider would charge for caching every prompt.
        prompt_cache_options: cache && { mode: 'explicit' },
        response_format:
          schema && settings.structuredOutput
            ? { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } }
            : undefined,
      },
      { signal },
    );

    const { choices, usage, model: version } = completionSchema.parse(completion);
    const [{ message, finish_reason }] = choices;
    if (settings.kind === 'openai-compatible' && usage && wasCut(messages, usage.prompt_tokens))
      throw new CallFault(
        'call',
        `${settings.host} read only part of the prompt. Raise the server's context, or set the provider's contextTokens to it.`,
      );
    return {
      // An unknown reason counts as incomplete.
      status: message.refusal ? 'refused' : (statuses.get(finish_reason) ?? 'truncated'),
      text: message.refusal || withoutReasoning(message.content ?? ''),
      version: version ?? undefined,
      usage: usage && {
        inputTokens: usage.prompt_tokens,
        cachedTokens: usage.prompt_tokens_details?.cached_tokens ?? 0,
        cacheWriteTokens: usage.prompt_tokens_details?.cache_write_tokens ?? 0,
        // Gemini counts thinking only in the total.
        outputTokens: Math.max(usage.completion_tokens, (usage.total_tokens ?? 0) - usage.prompt_tokens),
      },
    };
  };
}

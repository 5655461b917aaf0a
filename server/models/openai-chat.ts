import { isPlainObject } from 'es-toolkit';
import type OpenAI from 'openai';
import { z } from 'zod';
import { sum } from '../collections.ts';
import {
  contentsOf,
  wireMessage,
  type ChatRequest,
  type Message,
  type Wire,
  type WireReply,
} from './chat.ts';
import { CallFault } from './faults.ts';
import { argumentsOf, dataUrl } from './openai-parts.ts';
import type { ProviderSettings } from './provider-settings.ts';

// Loose, because DeepSeek needs its reasoning back with a turn's calls, and Gemini its signatures.
const messageSchema = z.looseObject({
  content: z.string().nullish(),
  refusal: z.string().nullish(),
  tool_calls: z
    .array(
      z.looseObject({
        id: z.string().nullish(),
        function: z.looseObject({ name: z.string(), arguments: z.unknown().optional() }),
      }),
    )
    .nullish(),
});

const choiceSchema = z.object({ finish_reason: z.string().nullish(), message: messageSchema });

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

function toWire(message: Message, upTo: number | undefined): OpenAI.ChatCompletionMessageParam[] {
  if (message.role === 'tool')
    return message.results.map(({ id, text }) => ({ role: 'tool', tool_call_id: id, content: text }));
  if (message.role === 'assistant' && message.native)
    return message.native as OpenAI.ChatCompletionMessageParam[];
  return [
    wireMessage(message, (image) => ({ type: 'image_url', image_url: { url: dataUrl(image) } }) as const, {
      upTo,
      mark: { prompt_cache_breakpoint: { mode: 'explicit' } } as const,
    }),
  ];
}

/** The turn goes back as it came, but for what servers would reject: a missing id, or arguments that are no object. */
function callsIn(
  message: z.infer<typeof messageSchema>,
  turn: number,
): Pick<WireReply, 'toolCalls' | 'native'> {
  const calls = message.tool_calls!.map((call, place) => {
    const { name, arguments: given = '' } = call.function;
    const written = typeof given === 'string' ? given : JSON.stringify(given);
    const [id, input] = [call.id || `call_${turn}_${place}`, argumentsOf(written)];
    const kept = isPlainObject(input) && written.trim() ? written : '{}';
    return {
      read: { id, name, input },
      sent: { ...call, id, function: { ...call.function, arguments: kept } },
    };
  });
  return {
    toolCalls: calls.map(({ read }) => read),
    native: [{ ...message, role: 'assistant', tool_calls: calls.map(({ sent }) => sent) }],
  };
}

/** Ollama cuts a prompt to its context, 2,048 tokens at least, and says nothing. No chart is this sparse. */
function wasCut({ system, messages, tools }: ChatRequest, inputTokens: number): boolean {
  if (inputTokens < 2000) return false;
  // A chat template may drop earlier reasoning.
  const kept = messages.map((each) => ({ ...each, native: undefined }));
  return (
    sum(contentsOf({ system, messages: kept, tools }).texts.map(({ length }) => length)) / inputTokens > 6
  );
}

export function chatWire(client: OpenAI, settings: ProviderSettings): Wire {
  return async (model, request, signal) => {
    const { system, schema, maxOutputTokens, cache, tools, toolChoice } = request;
    const messages = request.messages.flatMap((each, index) =>
      toWire(each, index === 0 ? cache?.upTo : undefined),
    );
    if (system !== undefined) messages.unshift({ role: 'system', content: system });
    const completion = await client.chat.completions.create(
      {
        model,
        messages,
        tools: tools?.map((tool) => ({ type: 'function', function: tool })),
        tool_choice: tools && toolChoice,
        [settings.tokenLimitName]: maxOutputTokens + settings.reasoningTokens,
        temperature: settings.temperature,
        reasoning_effort: settings.reasoningEffort,
        // Gemini rejects the field.
        store: settings.isOpenAi ? false : undefined,
        // Left to itself, the provider would charge for caching every prompt. Only an agent's is read again.
        prompt_cache_options: cache && !tools ? { mode: 'explicit' } : undefined,
        response_format:
          schema && settings.structuredOutput
            ? { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } }
            : undefined,
      },
      { signal },
    );

    const { choices, usage, model: version } = completionSchema.parse(completion);
    const [{ message, finish_reason }] = choices;
    if (settings.kind === 'openai-compatible' && usage && wasCut(request, usage.prompt_tokens))
      throw new CallFault(
        'call',
        `${settings.host} read only part of the prompt. Raise the server's context, or set the provider's contextTokens to it.`,
      );
    // Gemini and Ollama end a turn of calls with `stop`.
    const isCalling =
      tools &&
      !message.refusal &&
      message.tool_calls?.length &&
      /^(stop|tool_calls)$/.test(finish_reason ?? '');
    return {
      // An unknown reason counts as incomplete.
      status: message.refusal ? 'refused' : isCalling ? 'ok' : (statuses.get(finish_reason) ?? 'truncated'),
      ...(isCalling && callsIn(message, messages.length)),
      text: message.refusal || (message.content ?? ''),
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

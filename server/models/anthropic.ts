// The default client would also load every other part of the API, which is most of the package.
import { BaseAnthropic, type Anthropic } from '@anthropic-ai/sdk';
import { Messages } from '@anthropic-ai/sdk/resources/messages/messages';
import { z } from 'zod';
import { wireMessage, type Message, type Wire, type WireReply } from './chat.ts';
import { CallFault } from './faults.ts';
import type { ProviderSettings } from './provider-settings.ts';
import { clientOptions } from './transport.ts';

const messageSchema = z.object({
  model: z.string().nullish(),
  stop_reason: z.string().nullish(),
  content: z.array(z.looseObject({ type: z.string(), text: z.string().optional() })),
  usage: z
    .object({
      input_tokens: z.number(),
      output_tokens: z.number(),
      cache_read_input_tokens: z.number().nullish(),
      cache_creation_input_tokens: z.number().nullish(),
    })
    .nullable()
    .catch(null),
});

const callSchema = z.object({ id: z.string(), name: z.string(), input: z.unknown() });

const statuses = new Map<unknown, WireReply['status']>([
  ['end_turn', 'ok'],
  ['stop_sequence', 'ok'],
  ['refusal', 'refused'],
]);

function toWire(message: Message, upTo: number | undefined): Anthropic.MessageParam {
  if (message.role === 'tool')
    return {
      role: 'user',
      content: message.results.map(({ id, text, isError }) => ({
        type: 'tool_result',
        tool_use_id: id,
        content: text,
        is_error: isError,
      })),
    };
  if (message.role === 'assistant' && message.native)
    return { role: 'assistant', content: message.native as Anthropic.ContentBlockParam[] };
  return wireMessage(
    message,
    ({ mediaType, base64 }) =>
      ({ type: 'image', source: { type: 'base64', media_type: mediaType, data: base64 } }) as const,
    { upTo, mark: { cache_control: { type: 'ephemeral' } } as const },
  );
}

export function connect(settings: ProviderSettings, apiKey: string | undefined): Wire {
  const client = new BaseAnthropic({
    ...clientOptions(settings, apiKey),
    // The SDK adds /v1 itself, but people write it, as they must for OpenAI.
    baseURL: settings.baseUrl.replace(/\/v1\/?$/, ''),
    openTelemetry: false,
  });
  // The configuration refuses the two levels that Anthropic lacks.
  const effort = settings.reasoningEffort as Anthropic.OutputConfig['effort'];

  const api = new Messages(client);
  return async (model, { system, messages, schema, maxOutputTokens, cache, tools, toolChoice }, signal) => {
    const format = schema && settings.structuredOutput ? { type: 'json_schema' as const, schema } : undefined;
    const message = await api.create(
      {
        model,
        system,
        messages: messages.map((each, index) => toWire(each, index === 0 ? cache?.upTo : undefined)),
        tools: tools?.map(({ name, description, parameters }) => ({
          name,
          description,
          input_schema: { ...parameters, type: 'object' },
        })),
        tool_choice: tools && toolChoice && { type: toolChoice },
        // Marks the last block, which an agent's next call extends. A last call is not worth the write.
        cache_control: cache && tools && toolChoice !== 'none' ? { type: 'ephemeral' } : undefined,
        max_tokens: maxOutputTokens + settings.reasoningTokens,
        output_config: format || effort ? { format, effort } : undefined,
      },
      { signal },
    );

    const { content, stop_reason, usage, model: version } = messageSchema.parse(message);
    if (stop_reason === 'schema_enforcement_failed')
      throw new CallFault('call', `${settings.host} could not keep the reply to its schema.`);
    const cachedTokens = usage?.cache_read_input_tokens ?? 0;
    const cacheWriteTokens = usage?.cache_creation_input_tokens ?? 0;
    const calls =
      tools && stop_reason === 'tool_use' ? content.filter(({ type }) => type === 'tool_use') : [];
    return {
      // An unknown reason counts as incomplete.
      status: calls.length > 0 ? 'ok' : (statuses.get(stop_reason) ?? 'truncated'),
      ...(calls.length > 0 && { toolCalls: calls.map((call) => callSchema.parse(call)), native: content }),
      text: content.map((block) => (block.type === 'text' ? (block.text ?? '') : '')).join(''),
      version: version ?? undefined,
      usage: usage && {
        inputTokens: usage.input_tokens + cachedTokens + cacheWriteTokens,
        cachedTokens,
        cacheWriteTokens,
        outputTokens: usage.output_tokens,
      },
    };
  };
}

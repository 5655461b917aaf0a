import Anthropic from '@anthropic-ai/sdk';
import { z } from 'zod';
import { wireMessage, type Message, type Wire, type WireReply } from './chat.ts';
import { CallFault } from './faults.ts';
import type { ProviderSettings } from './provider-settings.ts';
import { clientOptions } from './transport.ts';

const messageSchema = z.object({
  model: z.string().nullish(),
  stop_reason: z.string().nullish(),
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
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

const statuses = new Map<unknown, WireReply['status']>([
  ['end_turn', 'ok'],
  ['stop_sequence', 'ok'],
  ['refusal', 'refused'],
]);

const toWire = (message: Message, upTo: number | undefined): Anthropic.MessageParam =>
  wireMessage(
    message,
    ({ mediaType, base64 }) =>
      ({ type: 'image', source: { type: 'base64', media_type: mediaType, data: base64 } }) as const,
    { upTo, mark: { cache_control: { type: 'ephemeral' } } as const },
  );

export function connect(settings: ProviderSettings, apiKey: string | undefined): Wire {
  const client = new Anthropic({
    ...clientOptions(settings, apiKey),
    // The SDK adds /v1 itself, but people write it, as they must for OpenAI.
    baseURL: settings.baseUrl.replace(/\/v1\/?$/, ''),
    openTelemetry: false,
  });
  // The configuration refuses the two levels that Anthropic lacks.
  const effort = settings.reasoningEffort as Anthropic.OutputConfig['effort'];

  return async (model, { system, messages, schema, maxOutputTokens, cache }, signal) => {
    const format = schema && settings.structuredOutput ? { type: 'json_schema' as const, schema } : undefined;
    const message = await client.messages.create(
      {
        model,
        system,
        messages: messages.map((each, index) => toWire(each, index === 0 ? cache?.upTo : undefined)),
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
    return {
      // An unknown reason counts as incomplete.
      status: statuses.get(stop_reason) ?? 'truncated',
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

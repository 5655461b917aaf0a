import type OpenAI from 'openai';
import { z } from 'zod';
import type { Message, Wire, WireReply } from './chat.ts';
import { CallFault } from './faults.ts';
import { argumentsOf, dataUrl } from './openai-parts.ts';
import type { ProviderSettings } from './provider-settings.ts';

type InputItem = OpenAI.Responses.ResponseInputItem;

const text = z.string().optional();

const responseSchema = z.object({
  model: z.string().nullish(),
  status: z.string().nullish(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  output: z.array(
    z.looseObject({
      type: z.string(),
      content: z.array(z.looseObject({ type: z.string(), text, refusal: text })).nullish(),
    }),
  ),
  usage: z
    .object({
      input_tokens: z.number(),
      output_tokens: z.number(),
      input_tokens_details: z
        .object({ cached_tokens: z.number().nullish(), cache_write_tokens: z.number().nullish() })
        .nullish(),
    })
    .nullable()
    .catch(null),
});

const callSchema = z
  .object({ call_id: z.string(), name: z.string(), arguments: z.string() })
  .transform((call) => ({ id: call.call_id, name: call.name, input: argumentsOf(call.arguments) }));

function toWire(message: Message): InputItem[] {
  if (message.role === 'assistant')
    return (message.native as InputItem[] | undefined) ?? [{ role: 'assistant', content: message.text }];
  if (message.role === 'tool')
    return message.results.map((each) => ({
      type: 'function_call_output',
      call_id: each.id,
      output: each.text,
    }));
  const content = message.parts.map((part): OpenAI.Responses.ResponseInputContent =>
    part.type === 'text'
      ? { type: 'input_text', text: part.text }
      : { type: 'input_image', image_url: dataUrl(part), detail: 'auto' },
  );
  return [{ role: 'user', content }];
}

/** These do not reason, and refuse a request for their reasoning. */
const WITHOUT_REASONING = /^(ft:)?(gpt-[34]|chatgpt)/;

/** For calls with tools. The provider's automatic cache is left on, because each call extends the last. */
export function responsesWire(client: OpenAI, settings: ProviderSettings): Wire {
  return async (model, { system, messages, tools, toolChoice, maxOutputTokens }, signal) => {
    const response = await client.responses.create(
      {
        model,
        instructions: system,
        input: messages.flatMap(toWire),
        tools: tools?.map((tool) => ({ type: 'function', ...tool, strict: false })),
        tool_choice: toolChoice,
        max_output_tokens: maxOutputTokens + settings.reasoningTokens,
        temperature: settings.temperature,
        reasoning: settings.reasoningEffort && { effort: settings.reasoningEffort },
        // Nothing is kept there, so the reasoning must travel with the conversation.
        store: false,
        include: WITHOUT_REASONING.test(model) ? undefined : ['reasoning.encrypted_content'],
      },
      { signal },
    );

    const {
      status: ending,
      incomplete_details,
      output,
      usage,
      model: version,
    } = responseSchema.parse(response);
    if (ending === 'failed') throw new CallFault('transient', `${settings.host} failed to finish its reply.`);
    const blocks = output.flatMap(({ type, content }) => (type === 'message' && content) || []);
    const refusal = blocks.map((block) => block.refusal ?? '').join('');
    const isRefused = refusal !== '' || incomplete_details?.reason === 'content_filter';
    const status: WireReply['status'] = isRefused ? 'refused' : ending === 'completed' ? 'ok' : 'truncated';
    const calls = status === 'ok' ? output.filter(({ type }) => type === 'function_call') : [];
    return {
      status,
      text: refusal || blocks.map((block) => block.text ?? '').join(''),
      ...(calls.length > 0 && { toolCalls: calls.map((call) => callSchema.parse(call)), native: output }),
      version: version ?? undefined,
      usage: usage && {
        inputTokens: usage.input_tokens,
        cachedTokens: usage.input_tokens_details?.cached_tokens ?? 0,
        cacheWriteTokens: usage.input_tokens_details?.cache_write_tokens ?? 0,
        outputTokens: usage.output_tokens,
      },
    };
  };
}

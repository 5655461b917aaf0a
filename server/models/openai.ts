import OpenAI from 'openai';
import type { Wire } from './chat.ts';
import { chatWire } from './openai-chat.ts';
import { responsesWire } from './openai-responses.ts';
import type { ProviderSettings } from './provider-settings.ts';
import { clientOptions } from './transport.ts';

export function connect(settings: ProviderSettings, apiKey: string | undefined): Wire {
  const client = new OpenAI({
    ...clientOptions(settings, apiKey),
    adminAPIKey: null,
    organization: null,
    project: null,
  });
  const chat = chatWire(client, settings);
  // From GPT-5.6, Chat refuses tools to a model that reasons. Other servers seldom have Responses.
  const withTools = settings.isOpenAi ? responsesWire(client, settings) : chat;
  return (model, request, signal) => (request.tools ? withTools : chat)(model, request, signal);
}

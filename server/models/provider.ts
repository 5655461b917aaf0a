import { estimateTokens } from '../cases/case.ts';
import { badInput, type UserError } from '../errors.ts';
import type { Tariff } from './candidate.ts';
import { bytesOf, contentsOf, type ChatModel, type ChatReply, type ChatRequest, type Wire } from './chat.ts';
import type { Meter } from './meter.ts';
import { cacheRules, createPrefixGate, type CacheUse } from './prefix-cache.ts';
import { costOf, mostCost, priceOf } from './prices.ts';
import type { ProviderConfig } from './provider-config.ts';
import { settingsOf } from './provider-settings.ts';
import { withoutReasoning } from './reasoning.ts';
import { createScheduler, type Timing } from './scheduler.ts';
import { createThrottle, type Throttles } from './throttle.ts';
import { mostInputTokens } from './token-bound.ts';
import { seesImages, sparingImages } from './vision.ts';

export type Env = Record<string, string | undefined>;

export const noKey = (provider: string, variable: string): UserError =>
  badInput(`The provider "${provider}" has no key.`, `Set the environment variable ${variable}.`);

export function openProvider(
  name: string,
  config: ProviderConfig,
  env: Env,
  timing: Timing | undefined,
  throttles: Throttles,
) {
  const settings = settingsOf(config);
  const { host, apiKeyEnv, contextTokens, reasoningTokens, reasoningEffort, temperature } = settings;
  const apiKey = apiKeyEnv && env[apiKeyEnv]?.trim();
  const place = `${name} ${host}`;
  if (!throttles.has(place)) throttles.set(place, createThrottle(settings.concurrency));
  const schedule = createScheduler(settings, throttles.get(place)!, timing);
  let connecting: Promise<Wire> | undefined;

  // Each SDK takes about 200 ms to load.
  const connect = async (): Promise<Wire> =>
    (await (config.kind === 'anthropic' ? import('./anthropic.ts') : import('./openai.ts'))).connect(
      settings,
      apiKey,
    );

  const tariffOf = async (model: string): Promise<Tariff> => ({
    price: await priceOf(settings, model, Date.now()),
    ...cacheRules(settings, model),
  });

  function chatModel(model: string, meter?: Meter): ChatModel {
    if (apiKeyEnv && !apiKey) throw noKey(name, apiKeyEnv);
    if (apiKey && /[^ -~]/.test(apiKey))
      throw badInput(`${apiKeyEnv} holds a character that no key has.`, 'Copy the key again, as plain text.');
    const id = `${name}/${model}`;
    const sees = seesImages(settings, model);
    const inTurn = createPrefixGate();
    let lookingUp: Promise<Tariff> | undefined;
    const tariff = (): Promise<Tariff> => (lookingUp ??= tariffOf(model));

    async function chat(request: ChatRequest, signal: AbortSignal): Promise<ChatReply> {
      const wire = await (connecting ??= connect());
      const { price, leastTokens, takesBreakpoints } = await tariff();
      const { role = 'benchmark', system = '', sharedLength, maxOutputTokens } = request;
      const bound = price && mostCost(mostInputTokens(request), maxOutputTokens + reasoningTokens, price);
      // What is begun is finished first, so that a run that stops early has paid for little half-done work.
      const isBegun = role === 'jury' || request.messages.length > 1 || request.isUnderWay === true;

      function send(use: CacheUse): Promise<ChatReply> {
        const cache = takesBreakpoints ? { upTo: use === 'alone' ? undefined : sharedLength } : undefined;
        return schedule(
          {
            model,
            // A cached prefix lasts only minutes.
            priority: use === 'read' ? 2 : Number(isBegun),
            reserve: () => meter?.reserve({ model: id, role, host, bytes: bytesOf(request), bound }, signal),
            async attempt(own) {
              const reply = await wire(model, { ...request, cache }, own);
              return { ...reply, text: withoutReasoning(reply.text, request) };
            },
            costOf: (usage) => costOf(usage, price),
          },
          signal,
        );
      }

      const prefix = sharedLength ? system + contentsOf(request).texts[1]!.slice(0, sharedLength) : '';
      return estimateTokens(prefix) < leastTokens ? send('alone') : inTurn(prefix, send);
    }

    return {
      id,
      isLlm: true,
      host,
      contextTokens: contextTokens && contextTokens - reasoningTokens,
      seesImages: sees,
      settings: { temperature, reasoningEffort, reasoningTokens },
      tariff,
      chat: sparingImages(chat, sees),
    };
  }

  return { name, host, models: settings.models, chatModel, tariffOf };
}

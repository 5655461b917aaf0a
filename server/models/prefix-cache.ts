import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { ChatReply } from './chat.ts';
import type { ProviderSettings } from './provider-settings.ts';

export interface CacheRules {
  /** A shorter prefix is silently left uncached. */
  leastTokens: number;
  /** The provider caches only up to a mark, and charges for the write. */
  takesBreakpoints: boolean;
}

/** From Anthropic's and OpenAI's prompt-caching guides. */
export function cacheRules(
  { kind, isOpenAi, cacheBreakpoints }: ProviderSettings,
  model: string,
): CacheRules {
  const chargesForWrites = kind === 'anthropic' || (isOpenAi && /^gpt-(5\.([6-9]|\d\d)|[6-9])/.test(model));
  return {
    leastTokens: /claude-opus-5/.test(model) ? 512 : /claude-(haiku-4|opus-4-[56])/.test(model) ? 4096 : 1024,
    takesBreakpoints: cacheBreakpoints ?? chargesForWrites,
  };
}

/** `alone`: no other call waits on this prefix, so it is not worth a write. */
export type CacheUse = 'alone' | 'write' | 'read';

interface Group {
  size: number;
  isWarm: boolean;
  turn: Promise<void>;
}

/**
 * Of calls that are made together and share a prefix, one goes first, and the rest follow once it is cached.
 * They wait outside the provider's queue, which stays free for other prefixes.
 */
export function createPrefixGate() {
  const groups = new Map<string, Group>();
  return async (prefix: string, send: (use: CacheUse) => Promise<ChatReply>): Promise<ChatReply> => {
    const group = groups.get(prefix) ?? { size: 0, isWarm: false, turn: yieldToEventLoop() };
    groups.set(prefix, group);
    group.size++;
    const before = group.turn;
    let passTurn!: () => void;
    group.turn = new Promise((resolve) => (passTurn = resolve));
    try {
      await before;
      if (group.isWarm) {
        passTurn();
        return await send('read');
      }
      const use = group.size > 1 ? 'write' : 'alone';
      const reply = await send(use);
      group.isWarm = use === 'write' && reply.status !== 'failed';
      return reply;
    } finally {
      if (--group.size === 0) groups.delete(prefix);
      passTurn();
    }
  };
}

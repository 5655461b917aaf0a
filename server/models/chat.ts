import { partsText, type Part } from '../cases/case.ts';
import type { Candidate, PricedModel, Transcript, Usage } from './candidate.ts';
import type { Role } from './spending.ts';

export type Message = { role: 'user'; parts: Part[] } | { role: 'assistant'; text: string };

/**
 * The two formats differ only in how they spell an image and a cache mark, which ends the first `upTo`
 * characters. Plain text goes as a string, which all servers take.
 */
export function wireMessage<Image, Mark>(
  message: Message,
  image: (part: Part & { type: 'image' }) => Image,
  cache: { upTo: number | undefined; mark: Mark },
) {
  if (message.role === 'assistant') return { role: message.role, content: message.text };
  const { role, parts } = message;
  const block = (text: string) => ({ type: 'text' as const, text });
  if (parts.some((part) => part.type === 'image'))
    return { role, content: parts.map((part) => (part.type === 'text' ? block(part.text) : image(part))) };
  const text = partsText(parts);
  const { upTo, mark } = cache;
  // Anthropic refuses a blank block.
  if (!upTo || !text.slice(0, upTo).trim() || !text.slice(upTo).trim()) return { role, content: text };
  return { role, content: [{ ...block(text.slice(0, upTo)), ...mark }, block(text.slice(upTo))] };
}

export interface ChatRequest {
  system?: string;
  messages: Message[];
  /** For the visible reply; the provider adds its allowance for reasoning. */
  maxOutputTokens: number;
  /** A JSON schema for the reply, sent where the server takes one. Providers cache it: no chart text. */
  schema?: Record<string, unknown>;
  /** Whose spending it is; by default the benchmark's. */
  role?: Role;
  /** How many characters at the start of the first message other calls, made at the same time, may share. */
  sharedLength?: number;
}

export type { Meter } from './meter.ts';

/** The system message's text comes first, then each message's. */
export function contentsOf({ system = '', messages }: Pick<ChatRequest, 'system' | 'messages'>) {
  const parts = messages.flatMap((message) => (message.role === 'user' ? message.parts : []));
  return {
    texts: [system, ...messages.map((each) => (each.role === 'user' ? partsText(each.parts) : each.text))],
    images: parts.flatMap((part) => (part.type === 'image' ? part.base64 : [])),
  };
}

export function bytesOf(request: ChatRequest): number {
  const { texts, images } = contentsOf(request);
  return [...texts, ...images].reduce((bytes, content) => bytes + Buffer.byteLength(content), 0);
}

interface WireRequest extends ChatRequest {
  /** Set where the provider takes breakpoints. Without `upTo`, nothing is to be cached. */
  cache?: { upTo: number | undefined };
}

export interface WireReply {
  status: 'ok' | 'truncated' | 'refused';
  text: string;
  version?: string;
  usage: Usage | null;
}

/** One attempt at one call, in one provider's format. It throws on any fault. */
export type Wire = (model: string, request: WireRequest, signal: AbortSignal) => Promise<WireReply>;

export type ChatReply = Omit<Transcript, 'replies'> & { text: string };

/** A model behind its provider's scheduler. Candidates and jurors are built on it. */
export interface ChatModel extends PricedModel {
  /** Rejects only when cancelled or out of budget; any other fault is a `failed` reply. */
  chat: (request: ChatRequest, signal: AbortSignal) => Promise<ChatReply>;
}

const addUsage = (a: Usage | null, b: Usage | null): Usage | null =>
  a &&
  b && {
    inputTokens: a.inputTokens + b.inputTokens,
    cachedTokens: a.cachedTokens + b.cachedTokens,
    cacheWriteTokens: (a.cacheWriteTokens ?? 0) + (b.cacheWriteTokens ?? 0),
    outputTokens: a.outputTokens + b.outputTokens,
  };

/** The plain way to answer a case: its turns as one conversation, which ends at the first incomplete reply. */
export function conversing({ chat, ...info }: ChatModel): Candidate {
  return {
    ...info,
    async answer({ turns, maxOutputTokens }, signal) {
      let messages: Message[] = [];
      let transcript: Transcript = {
        status: 'ok',
        replies: [],
        usage: { inputTokens: 0, cachedTokens: 0, outputTokens: 0 },
        cost: 0,
        latencyMs: 0,
      };
      for (const { parts } of turns) {
        messages = [...messages, { role: 'user', parts }];
        const { text, ...reply } = await chat({ messages, maxOutputTokens }, signal);
        transcript = {
          ...reply,
          replies: reply.status === 'failed' ? transcript.replies : [...transcript.replies, text],
          usage: addUsage(transcript.usage, reply.usage),
          cost:
            typeof transcript.cost === 'number' && typeof reply.cost === 'number'
              ? transcript.cost + reply.cost
              : null,
          latencyMs: transcript.latencyMs + reply.latencyMs,
        };
        if (reply.status !== 'ok') break;
        messages = [...messages, { role: 'assistant', text }];
      }
      return transcript;
    },
  };
}

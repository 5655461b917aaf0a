import { partsText, type Part } from '../cases/case.ts';
import type { Candidate, ModelInfo, Transcript, Usage } from './candidate.ts';

export type Message = { role: 'user'; parts: Part[] } | { role: 'assistant'; text: string };

/** The two formats differ only in how they spell an image. Text alone goes as a string, which all servers take. */
export function wireMessage<Image>(message: Message, image: (part: Part & { type: 'image' }) => Image) {
  if (message.role === 'assistant') return { role: message.role, content: message.text };
  const { role, parts } = message;
  const content = parts.every((part) => part.type === 'text')
    ? partsText(parts)
    : parts.map((part) => (part.type === 'text' ? { type: part.type, text: part.text } : image(part)));
  return { role, content };
}

export interface ChatRequest {
  system?: string;
  messages: Message[];
  /** For the visible reply; the provider adds its allowance for reasoning. */
  maxOutputTokens: number;
  /** A JSON schema for the reply, sent where the server takes one. Providers cache it: no chart text. */
  schema?: Record<string, unknown>;
  /** Goes ahead of calls that wait for the same provider. */
  urgent?: boolean;
}

/** Told of every attempt at a call, with the size of its text and images. */
export type Meter = (host: string, bytes: number) => void;

export function bytesOf({ system = '', messages }: ChatRequest): number {
  const contents = messages.flatMap((message) =>
    message.role === 'assistant'
      ? message.text
      : [
          partsText(message.parts),
          ...message.parts.flatMap((part) => (part.type === 'image' ? part.base64 : [])),
        ],
  );
  return contents.reduce((bytes, content) => bytes + Buffer.byteLength(content), Buffer.byteLength(system));
}

export interface WireReply {
  status: 'ok' | 'truncated' | 'refused';
  text: string;
  version?: string;
  usage: Usage | null;
}

/** One attempt at one call, in one provider's format. It throws on any fault. */
export type Wire = (model: string, request: ChatRequest, signal: AbortSignal) => Promise<WireReply>;

export type ChatReply = Omit<Transcript, 'replies'> & { text: string };

/** A model behind its provider's scheduler. Candidates and jurors are built on it. */
export interface ChatModel extends ModelInfo {
  /** Rejects only when cancelled; any other fault is a `failed` reply. */
  chat: (request: ChatRequest, signal: AbortSignal) => Promise<ChatReply>;
}

const addUsage = (a: Usage | null, b: Usage | null): Usage | null =>
  a &&
  b && {
    inputTokens: a.inputTokens + b.inputTokens,
    cachedTokens: a.cachedTokens + b.cachedTokens,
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
        latencyMs: 0,
      };
      for (const { parts } of turns) {
        messages = [...messages, { role: 'user', parts }];
        const { text, ...reply } = await chat({ messages, maxOutputTokens }, signal);
        transcript = {
          ...reply,
          replies: reply.status === 'failed' ? transcript.replies : [...transcript.replies, text],
          usage: addUsage(transcript.usage, reply.usage),
          latencyMs: transcript.latencyMs + reply.latencyMs,
        };
        if (reply.status !== 'ok') break;
        messages = [...messages, { role: 'assistant', text }];
      }
      return transcript;
    },
  };
}

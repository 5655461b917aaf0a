import type { ErrorCode } from '../server/errors.ts';
import type { ReplyOf, RequestOf, RouteName } from '../server/http/api.ts';
import { currentLaunch } from './tab.ts';

export type { ReplyOf, RequestOf, RouteName };

export type StudyView = ReplyOf<'study'>;

/** Dispatched on the window when the sign-in is over. */
export const SIGNED_OUT = 'chartjury:signed-out';

export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode | 'offline',
    readonly problem: string,
    readonly remedy: string,
  ) {
    super(`${problem} ${remedy}`);
  }

  static from(error: unknown): ApiError {
    if (error instanceof ApiError) return error;
    // The server's readers of files also run here.
    if (error instanceof Error && 'remedy' in error) return error as ApiError;
    return new ApiError(
      'unavailable',
      'Something went wrong on this page.',
      'Reload it. Your scores are kept.',
    );
  }
}

export async function call<Name extends RouteName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<ReplyOf<Name>> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(`/api/${name}`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        authorization: `Bearer ${currentLaunch()?.handle ?? ''}`,
      },
      body: JSON.stringify(request),
    });
    body = await response.json();
  } catch {
    throw new ApiError(
      'offline',
      'Chartjury’s server cannot be reached.',
      'Check your connection and try again.',
    );
  }
  if (response.ok) return body as ReplyOf<Name>;
  const { code, problem, remedy } = body as ApiError;
  if (code === 'signed-out') dispatchEvent(new Event(SIGNED_OUT));
  throw new ApiError(code, problem, remedy);
}

import { Anchor, Center, Loader } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '../api.ts';
import { currentLaunch, signInAgainUrl } from '../tab.ts';

export function Notice({ tone, children }: { tone?: 'caution' | 'danger'; children: ReactNode }) {
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      {children}
    </div>
  );
}

export function Problem({ error }: { error: unknown }) {
  if (!error) return null;
  const { code, problem, remedy } = ApiError.from(error);
  const launch = currentLaunch();
  return (
    <Notice tone="danger">
      <strong>{problem}</strong> {remedy}{' '}
      {code === 'signed-out' && launch && (
        <Anchor href={signInAgainUrl(launch)} inherit c="inherit" underline="always">
          Sign in again
        </Anchor>
      )}
    </Notice>
  );
}

export const Waiting = () => (
  <Center p="xl" component="output" aria-label="Loading">
    <Loader size="sm" />
  </Center>
);

/** What was read stays on screen through a lost connection, but not once the server has refused it. */
export function Loaded<T>({
  query,
  children,
}: {
  query: UseQueryResult<T>;
  children: (data: T) => ReactNode;
}) {
  const isRefused = query.isError && ApiError.from(query.error).code !== 'offline';
  if (query.data !== undefined && !isRefused) return children(query.data);
  if (!query.isError) return <Waiting />;
  return (
    <div className="page">
      <Problem error={query.error} />
    </div>
  );
}

import { Center, Loader, Stack } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '../api.ts';

export function Notice({ tone, children }: { tone?: 'caution' | 'danger'; children: ReactNode }) {
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      {children}
    </div>
  );
}

export function Problem({ error }: { error: unknown }) {
  if (!error) return null;
  const { problem, remedy } = ApiError.from(error);
  return (
    <Notice tone="danger">
      <strong>{problem}</strong> {remedy}
    </Notice>
  );
}

export const Waiting = () => (
  <Center p="xl" component="output" aria-label="Loading">
    <Loader size="sm" />
  </Center>
);

/** Stands in for the result of a job that has not ended, or has failed. */
export const Pending = ({ error }: { error: unknown }) => (error ? <Problem error={error} /> : <Waiting />);

interface LoadedProps<T> {
  query: UseQueryResult<T>;
  /** Offered beside an error. */
  otherwise?: ReactNode;
  children: (data: T) => ReactNode;
}

/** What was read stays on screen through a lost connection, but not once the server has refused it. */
export function Loaded<T>({ query, otherwise, children }: LoadedProps<T>) {
  const isRefused = query.isError && ApiError.from(query.error).code !== 'offline';
  if (query.data !== undefined && !isRefused) return children(query.data);
  if (!query.isError) return <Waiting />;
  return (
    <Stack className="page">
      <Problem error={query.error} />
      {otherwise}
    </Stack>
  );
}

import { QueryClient, queryOptions, useMutation } from '@tanstack/react-query';
import { ApiError, call, type ReplyOf, type RequestOf, type RouteName } from './api.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    // Being offline should be said, not waited out in silence.
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => ApiError.from(error).code === 'offline' && failures < 2,
      refetchOnWindowFocus: false,
    },
    mutations: { networkMode: 'always' },
  },
});

export const ask = <Name extends RouteName>(name: Name, request: RequestOf<Name>) =>
  queryOptions({ queryKey: [name, request], queryFn: (): Promise<ReplyOf<Name>> => call(name, request) });

/** A call that changes something; what is on screen is read again before `onDone`. */
export const useAction = <Name extends RouteName>(name: Name, onDone?: (reply: ReplyOf<Name>) => void) =>
  useMutation({
    mutationFn: (request: RequestOf<Name>) => call(name, request),
    async onSuccess(reply) {
      await queryClient.invalidateQueries({ predicate: (query) => !query.meta?.frozen });
      onDone?.(reply);
    },
  });

import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call, type ReplyOf } from '../api.ts';
import { ask } from '../queries.ts';
import { baseName, uploadOf, type Dropped, type Upload } from './dropped-files.ts';

export type Outline = ReplyOf<'studyBenchmarks'>[number];

export interface Added {
  dropped: Dropped[];
  upload?: Upload;
  checked: ReplyOf<'checkBenchmarks'>;
  limit?: number;
}

export const NOTHING_ADDED: Added = { dropped: [], checked: [] };

/** The files that the lead has added, held in this page's memory alone, and what the server made of them. */
export function useBenchmarks(initial: Added, study: string | undefined) {
  const [added, setAdded] = useState(initial);
  const [removed, setRemoved] = useState<string[]>([]);
  const inStudy = useQuery({
    ...ask('studyBenchmarks', { study: study ?? '' }),
    enabled: study !== undefined && !initial.upload,
    meta: { frozen: true },
  });
  const check = useMutation({
    // In turn, so that files dropped in quick succession are all in the last answer.
    scope: { id: 'benchmarks' },
    gcTime: 0,
    async mutationFn(dropped: Dropped[]) {
      const upload = await uploadOf(dropped);
      const checked = upload.yamls.length > 0 ? await call('checkBenchmarks', upload) : [];
      setAdded((before) => ({ ...before, upload, checked }));
    },
  });
  function hold(dropped: Dropped[]): void {
    setAdded((before) => ({ ...before, dropped }));
    check.mutate(dropped);
  }
  const read = added.checked.flatMap((each) => each.read ?? []);
  const kept = (initial.upload ? [] : (inStudy.data ?? [])).filter(
    ({ id }) => !removed.includes(id) && !read.some((each) => each.id === id),
  );
  return {
    added,
    /** After a reload, the study under review still holds their rows. */
    kept,
    all: [...kept, ...read],
    error: check.error,
    isChecking: check.isPending,
    isReady: !check.isPending && !check.error && !inStudy.isLoading && read.length === added.checked.length,
    /** A corrected file takes the place of the one that it corrects. */
    add(files: Dropped[]): void {
      const replacing = files.map((file) => {
        const namesakes = added.dropped.filter(({ name }) => baseName(name) === file.name);
        return namesakes.length === 1 ? { ...file, name: namesakes[0]!.name } : file;
      });
      const names = new Set(replacing.map(({ name }) => name));
      hold([...added.dropped.filter(({ name }) => !names.has(name)), ...replacing]);
    },
    remove: (yaml: string) =>
      hold(added.checked.length > 1 ? added.dropped.filter(({ name }) => name !== yaml) : []),
    clear: () => hold([]),
    removeKept: (id: string) => setRemoved([...removed, id]),
    setLimit: (limit: number | undefined) => setAdded((before) => ({ ...before, limit })),
  };
}

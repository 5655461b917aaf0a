import { isEqual } from 'es-toolkit';
import { z } from 'zod';
import { MissingFile, type OpenedFile } from '../../cases/benchmarks/open.ts';
import { sampleCases } from '../../cases/benchmarks/sample.ts';
import { UserError } from '../../errors.ts';
import type { Session } from '../../smart/sign-in.ts';
import { readUpload, uploadsIn, type Upload } from '../../study/set-up/uploads.ts';
import { route } from '../route.ts';

const path = z.string().max(1000);

/** `yamls` names the benchmarks among `files`. Paths are only ever looked up among those files. An image's text is a data URL. */
export const uploadShape = {
  yamls: z.array(path).max(100),
  files: z.array(z.object({ name: path, text: z.string() })).max(20_000),
};

const outline = ({ info, cases, skipped, notices, rubric, judges }: Upload) => ({
  id: info.id,
  rows: cases.length,
  metrics: cases[0]?.metrics ?? [],
  skipped,
  notices,
  rubric,
  judges,
});

/** Reading takes seconds on a large upload, so what a sign-in checked last waits here for its study. */
const lastChecked = new WeakMap<Session, { files: OpenedFile[]; read: Map<string, Upload> }>();

/** A study changes its cases in place, so what was checked serves one study only. */
export function takeUploads(
  session: Session,
  { yamls, files }: { yamls: string[]; files: OpenedFile[] },
  limit = Infinity,
): Promise<Upload[]> {
  const checked = lastChecked.get(session);
  lastChecked.delete(session);
  const read = isEqual(checked?.files, files) ? checked?.read : undefined;
  return Promise.all(
    yamls.map(async (yaml) => {
      const upload = read?.get(yaml) ?? (await readUpload(yaml, files));
      return { ...upload, cases: sampleCases(upload, limit) };
    }),
  );
}

export const benchmarkRoutes = {
  /** What each benchmark would give, or what is wrong with it. */
  checkBenchmarks: route('signedIn', uploadShape, ({ yamls, files }, { session }) => {
    const read = new Map<string, Upload>();
    lastChecked.set(session, { files, read });
    return Promise.all(
      yamls.map(async (yaml) => {
        try {
          const upload = await readUpload(yaml, files);
          read.set(yaml, upload);
          return { yaml, read: outline(upload), fault: null };
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          const { problem, remedy } = error;
          return { yaml, read: null, fault: { problem, remedy, isMissing: error instanceof MissingFile } };
        }
      }),
    );
  }),

  studyBenchmarks: route('lead', {}, (_, { study }) => uploadsIn(study).map(outline)),
};

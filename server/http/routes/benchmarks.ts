import { z } from 'zod';
import { MissingFile } from '../../cases/benchmarks/open.ts';
import { UserError } from '../../errors.ts';
import { readUpload, uploadsIn, type Upload } from '../../study/uploads.ts';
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

export const benchmarkRoutes = {
  /** What each benchmark would give, or what is wrong with it. Nothing is kept. */
  checkBenchmarks: route('signedIn', uploadShape, ({ yamls, files }) =>
    Promise.all(
      yamls.map(async (yaml) => {
        try {
          return { yaml, read: outline(await readUpload(yaml, files)), fault: null };
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          const { problem, remedy } = error;
          return { yaml, read: null, fault: { problem, remedy, isMissing: error instanceof MissingFile } };
        }
      }),
    ),
  ),

  studyBenchmarks: route('lead', {}, (_, { study }) => uploadsIn(study).map(outline)),
};

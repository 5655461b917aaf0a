import { UserError } from '../../errors.ts';
import { mergeSources } from '../leaderboard/merge.ts';
import { sourcesIn } from '../leaderboard/sources.ts';
import type { NamePair } from './names.ts';
import { compareSets, type Comparison, type ResultSet } from './sets.ts';

export interface Compared {
  comparison?: Comparison;
  fault?: Pick<UserError, 'problem' | 'remedy'>;
}

/** A study against the result set in these files. Plain data, for a worker to hand back. */
export async function compareWithFiles(study: ResultSet, files: File[], same: NamePair[]): Promise<Compared> {
  try {
    const sources = await Promise.all(files.map((file) => sourcesIn(file.name, file)));
    const name = files.length === 1 ? files[0]!.name : `${files.length} files`;
    return { comparison: compareSets({ name, input: mergeSources(sources.flat()) }, study, same) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { fault: { problem: error.problem, remedy: error.remedy } };
  }
}

import { dirname } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempFile } from '../support/files.ts';
import { attempt } from './attempt.ts';
import { MARK, mutationsOf } from './mutators.ts';
import { READERS } from './readers.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 25);
const seed = Number(process.env.FUZZ_SEED ?? 1);

test.for(Object.entries(READERS))(
  '%s: damaged input gives a result or a clear error',
  { timeout: 60_000 + numRuns * 500 },
  async ([, reader]) => {
    const folder = dirname(tempFile('empty', ''));
    const seeds = (await reader.seeds()).map((each) => Buffer.from(each));
    for (const valid of seeds) {
      const { result, refusal } = await attempt(reader, valid, folder);
      expect(refusal).toBeUndefined();
      expect(result).toBeTruthy();
    }
    const inputs = mutationsOf(seeds).map((bytes) =>
      Object.assign(bytes, { [fc.toStringMethod]: () => JSON.stringify(bytes.toString('utf8', 0, 600)) }),
    );
    await fc.assert(
      fc.asyncProperty(inputs, async (bytes) => {
        const { messages } = await attempt(reader, bytes, folder);
        if (reader.isPrivate) expect(messages.join()).not.toContain(MARK);
      }),
      { numRuns, seed, endOnFailure: true },
    );
  },
);

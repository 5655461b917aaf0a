// Feeds each reader a long run of one fragment at two sizes, and lists those whose CPU time grows too fast.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt } from './attempt.ts';
import { READERS, type Reader } from './readers.ts';

const FRAGMENTS = [' ', '\n', '1', 'a', 'A ', ',', '1,', '"', '(', '{"', ': ', '. ', '<a>', 'Answer: '];
const [SMALL, LARGE] = [4000, 16_000];
const folder = mkdtempSync(join(tmpdir(), 'chartjury-'));

async function cpuMs(reader: Reader, bytes: Buffer) {
  const start = process.cpuUsage();
  await attempt(reader, bytes, folder);
  return process.cpuUsage(start).user / 1000;
}

for (const [name, reader] of Object.entries(READERS)) {
  if (!new RegExp(process.argv[2] ?? '').test(name)) continue;
  const seed = Buffer.from((await reader.seeds())[0]!);
  await cpuMs(reader, seed);
  for (const fragment of FRAGMENTS)
    for (const at of [8, seed.length >> 1]) {
      const padded = (size: number) =>
        Buffer.concat([seed.subarray(0, at), Buffer.alloc(size, fragment), seed.subarray(at)]);
      const [small, large] = [await cpuMs(reader, padded(SMALL)), await cpuMs(reader, padded(LARGE))];
      if (large > 150 && large > 8 * small)
        console.log(
          `${name}, ${JSON.stringify(fragment)} at ${at}: ${small.toFixed(0)} ms, then ${large.toFixed(0)} ms`,
        );
    }
}
rmSync(folder, { recursive: true });

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Writes a file that lasts until the test ends, and gives its path. */
export function tempFile(name: string, content: string | Uint8Array) {
  const folder = mkdtempSync(join(tmpdir(), 'chartjury-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A path in the third-party test data, which is not part of this repository. */
export function dataPath(...segments: string[]) {
  const root = process.env.CHARTJURY_TEST_DATA;
  if (!root)
    throw new Error('Set CHARTJURY_TEST_DATA to the folder that holds fhir/, agreement/ and medhelm/.');
  return join(root, ...segments);
}

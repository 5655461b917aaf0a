import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../server/errors.ts';
import { paths } from '../../server/paths.ts';
import { generateBundles } from './generate.ts';

try {
  const bundles = generateBundles(paths.fixtures);
  for (const [file, text] of bundles) {
    // A running sandbox never reads half a file.
    const draft = join(paths.fixtures, `${file}.${process.pid}.tmp`);
    writeFileSync(draft, text);
    renameSync(draft, join(paths.fixtures, file));
  }
  console.error(`Wrote ${bundles.size} patients.`);
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}

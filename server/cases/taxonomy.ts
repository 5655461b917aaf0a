import { join } from 'node:path';
import { z } from 'zod';
import { paths } from '../paths.ts';
import { readYamlFile } from '../user-files.ts';

export const TAXONOMY_FILE = 'taxonomy.yaml';

/** Task labels by subcategory, by category. */
const taxonomySchema = z.record(z.string(), z.record(z.string(), z.array(z.string())));

export type Taxonomy = z.infer<typeof taxonomySchema>;

export const loadTaxonomy = (): Promise<Taxonomy> =>
  readYamlFile(
    join(paths.scenarios, TAXONOMY_FILE),
    taxonomySchema,
    'List each subcategory’s tasks under its category.',
  );

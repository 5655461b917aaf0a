import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { badInput } from '../errors.ts';
import { paths } from '../paths.ts';
import { parseYaml, readTextFile, unreadable } from '../user-files.ts';
import { EXAM, EXAM_ON_CHARTS } from './matching/ids.ts';
import { scenarioSchema, type Scenario } from './scenario.ts';
import { categoryOf } from './scenario-info.ts';
import { loadTaxonomy, TAXONOMY_FILE, type Taxonomy } from './taxonomy.ts';

/** One more scenario for a library, from a file or as pasted. `source` names it in errors. */
export function parseScenario(
  text: string,
  source: string,
  library: Scenario[],
  taxonomy: Taxonomy,
): Scenario {
  const schema = scenarioSchema.superRefine(({ id, subcategory }, context) => {
    const fault = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (['all', 'starter', EXAM, EXAM_ON_CHARTS, ...library.map((other) => other.id)].includes(id))
      fault('id', `${id} is taken; choose another`);
    if (!categoryOf(taxonomy, subcategory))
      fault('subcategory', `take one from scenarios/${TAXONOMY_FILE}, such as Planning Treatments`);
  });
  return parseYaml(text, source, schema, 'See docs/own-scenarios.md.');
}

async function yamlFilesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true }).catch((error: unknown) => {
    throw unreadable(folder, error);
  });
  // Editors and archivers leave hidden copies beside a file.
  const wanted = names.filter(
    (name) => /\.ya?ml$/i.test(name) && !/(?:^|[\\/])\./.test(name) && name !== TAXONOMY_FILE,
  );
  if (wanted.length === 0) throw badInput(`${folder} holds no YAML file.`, 'Check the folder.');
  return wanted.sort().map((name) => join(folder, name));
}

/** The bundled scenarios, then the site's own, each in the order of their paths. */
export async function loadScenarios(ownFolder?: string): Promise<Scenario[]> {
  const taxonomy = await loadTaxonomy();
  const files = (
    await Promise.all([paths.scenarios, ...(ownFolder ? [ownFolder] : [])].map(yamlFilesIn))
  ).flat();
  const texts = await Promise.all(files.map(readTextFile));
  const library: Scenario[] = [];
  for (const [index, file] of files.entries())
    library.push(parseScenario(texts[index]!, file, library, taxonomy));
  return library;
}

/** In the library's own order. `all` stands for every one, and `starter` for those of a first study. */
export function selectScenarios(library: Scenario[], ids: string[]): Scenario[] {
  const unknown = ids.find(
    (id) => !['all', 'starter'].includes(id) && !library.some((known) => known.id === id),
  );
  if (unknown !== undefined) {
    throw badInput(
      `There is no scenario "${unknown}".`,
      'Choose all, starter, or ids from "chartjury scenarios".',
    );
  }
  return library.filter(
    ({ id, starter }) => ids.includes('all') || ids.includes(id) || (starter && ids.includes('starter')),
  );
}

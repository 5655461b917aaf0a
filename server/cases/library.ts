import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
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
  library: Pick<Scenario, 'id'>[],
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

/** Told without parsing it, which takes most of the time: a bundled file is named after its id. */
const mayBeChosen = (ids: string[], file: string, text: string): boolean =>
  ids.includes('all') ||
  ids.includes(basename(file, '.yaml')) ||
  (ids.includes('starter') && /^starter: true/m.test(text));

/** The bundled scenarios that `ids` choose, then all of the site's own, each in the order of their paths. */
export async function loadScenarios(ownFolder?: string, ids = ['all']): Promise<Scenario[]> {
  const taxonomy = await loadTaxonomy();
  const bundled = await yamlFilesIn(paths.scenarios);
  const files = [...bundled, ...(ownFolder ? await yamlFilesIn(ownFolder) : [])];
  const texts = await Promise.all(files.map(readTextFile));
  const library: Scenario[] = [];
  const unread: { id: string }[] = [];
  for (const [place, file] of files.entries()) {
    const text = texts[place]!;
    if (place < bundled.length && !mayBeChosen(ids, file, text)) unread.push({ id: basename(file, '.yaml') });
    else library.push(parseScenario(text, file, [...library, ...unread], taxonomy));
  }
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

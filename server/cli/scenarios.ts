import { loadScenarios } from '../cases/library.ts';
import { categoryOf } from '../cases/scenario-info.ts';
import { loadTaxonomy } from '../cases/taxonomy.ts';
import { typesToRead } from '../chart/needs.ts';
import { configFrom } from './config-file.ts';
import { jsonLine, table, type Terminal } from './terminal.ts';

export default async function scenarios(
  options: { json?: boolean; config?: string },
  terminal: Terminal,
): Promise<number> {
  const taxonomy = await loadTaxonomy();
  const listed = (await loadScenarios((await configFrom(options)).scenarios)).map(
    ({ id, title, description, subcategory, measures, metric, alsoMetrics, risk, needs }) => ({
      id,
      title,
      description,
      category: categoryOf(taxonomy, subcategory),
      subcategory,
      measures,
      metric,
      alsoMetrics,
      risk,
      needs,
      reads: typesToRead(needs),
    }),
  );
  const rows = listed.map(({ id, title, metric, risk, reads }) => [
    id,
    title,
    metric,
    risk,
    reads.join(', '),
  ]);
  terminal.stdout(
    options.json ? jsonLine(listed) : table(['Scenario', 'Title', 'Metric', 'Risk', 'Reads'], rows),
  );
  return 0;
}

import { loadScenarios } from '../cases/scenario.ts';
import { typesToRead } from '../chart/needs.ts';
import { jsonLine, table, type Terminal } from './terminal.ts';

export default async function scenarios(options: { json?: boolean }, terminal: Terminal): Promise<number> {
  const listed = (await loadScenarios()).map(
    ({ id, title, description, category, subcategory, measures, metric, risk, needs }) => ({
      id,
      title,
      description,
      category,
      subcategory,
      measures,
      metric,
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

import { SUBGROUP_NOTE, subgroupColumns } from '../../report/subgroup-words.ts';
import type { SubgroupRow } from '../../report/subgroups.ts';
import { table } from '../terminal.ts';

/** Empty without rows. */
export function subgroupText(rows: SubgroupRow[], notLlms: string[] = []): string {
  if (rows.length === 0) return '';
  const columns = subgroupColumns(notLlms);
  const cells = rows.map((row) => Object.values(columns).map((cell) => cell(row)));
  return `\nSubgroups\n${table(Object.keys(columns), cells)}${SUBGROUP_NOTE}\n`;
}

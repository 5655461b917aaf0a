import { SUBGROUP_NOTE, subgroupColumns } from '../../report/subgroup-words.ts';
import type { SubgroupRow } from '../../study/subgroups.ts';
import { tableOf } from '../terminal.ts';

/** Empty without rows. */
export function subgroupText(rows: SubgroupRow[], notLlms: string[] = []): string {
  if (rows.length === 0) return '';
  return `\nSubgroups\n${tableOf(subgroupColumns(notLlms), rows)}${SUBGROUP_NOTE}\n`;
}

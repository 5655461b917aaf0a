import type { RankAgreement } from '../../report/validity/ranks.ts';
import type { Comparison } from '../../report/validity/sets.ts';
import type { Validity } from '../../report/validity/validity.ts';
import {
  comparisonNotes,
  contentFindings,
  CRITERION_COLUMNS,
  criterionFinding,
  DROP_COLUMNS,
  dropFinding,
  rankColumns,
  rankFinding,
  rankNotes,
  TASK_COLUMNS,
  validityNotes,
} from '../../report/validity/words.ts';
import { printable, tableOf } from '../terminal.ts';
import { paragraph } from './figures.ts';

function section<Row>(finding: string, columns: Record<string, (row: Row) => string>, rows: Row[]): string {
  return paragraph(finding) + (rows.length > 0 ? tableOf(columns, rows) : '');
}

const ranksText = (ranks: RankAgreement): string =>
  section(rankFinding(ranks), rankColumns(ranks), ranks.models);

export function validityText(validity: Validity): string {
  const { pairs, models, ranks, content } = validity;
  const coverage = section(contentFindings(validity).join(' '), TASK_COLUMNS, content.tasks);
  if (pairs === 0) return [paragraph(dropFinding(validity)), coverage].join('\n');
  return [
    section(dropFinding(validity), DROP_COLUMNS, models),
    section(criterionFinding(validity), CRITERION_COLUMNS, models),
    ranksText(ranks),
    coverage,
    [...validityNotes(validity), ...rankNotes(ranks)].map(paragraph).join(''),
  ].join('\n');
}

export function comparisonText(comparison: Comparison): string {
  const { unmatched, similar } = comparison.names;
  const advice = [
    paragraph(
      `To pair unmatched names that are one model, give a third file with a line "NAME = NAME" for each.${similar.length > 0 ? ' These are alike, but may be different versions:' : ''}`,
    ),
    ...similar.map((pair) => printable(`  ${pair.join(' = ')}\n`)),
  ];
  return [
    ranksText(comparison.ranks),
    comparisonNotes(comparison).map(paragraph).join(''),
    unmatched.first.length > 0 && unmatched.second.length > 0 && advice.join(''),
  ]
    .filter(Boolean)
    .join('\n');
}

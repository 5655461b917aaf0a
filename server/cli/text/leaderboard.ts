import { groupBy, unique } from '../../collections.ts';
import { flagsOf, uncheckedNotes } from '../../report/leaderboard/health-words.ts';
import type { Group, Leaderboard } from '../../report/leaderboard/leaderboard.ts';
import type { Standing } from '../../report/leaderboard/ranking.ts';
import {
  PAIRED_COLUMNS,
  pairedRows,
  TOOL_USAGE_COLUMNS,
  toolNotes,
  TOOLS_LEAD,
  TOOLS_TITLE,
  usageRows,
} from '../../report/leaderboard/tool-words.ts';
import { leadWords, unlessAside, usageColumns } from '../../report/leaderboard/words.ts';
import { counted, shown, someOf } from '../../report/plain-words.ts';
import type { Estimate } from '../../stats/estimate.ts';
import { table, tableOf } from '../terminal.ts';
import { paragraph } from './figures.ts';

/** Three decimals, as MedHELM gives win rates: its first two models differ in the third. */
const precise = ({ estimate, lower, upper }: Estimate): string =>
  `${estimate?.toFixed(3) ?? 'undefined'}${lower === null ? '' : ` (${lower.toFixed(3)} to ${upper?.toFixed(3)})`}`;

function rankingTable(rows: Standing[], nameOf: (model: string) => string, hasItems: boolean): string {
  const columns: Record<string, (row: Standing) => string> = {
    '#': ({ rank }) => String(rank ?? '-'),
    Model: ({ model }) => nameOf(model),
    'Win rate': (row) => unlessAside(row, precise(row.intervals.winRate)),
    'Win SD': (row) => unlessAside(row, shown(row.winSd)),
    'Macro average': (row) => unlessAside(row, precise(row.intervals.macroAverage)),
    Scenarios: ({ scenarios }) => String(scenarios),
    ...(hasItems && {
      Missing: ({ missing }) => String(missing),
      ...(rows.some(({ notApplicable }) => notApplicable > 0) && {
        'Not applicable': ({ notApplicable }: Standing) => String(notApplicable),
      }),
      'Against the next': ({ lead }) => leadWords(lead),
    }),
  };
  return tableOf(columns, rows);
}

export function healthText({ scenarios }: Leaderboard): string {
  const flags = scenarios.map(({ title, health }) => ({ title, found: flagsOf(health) }));
  const rows = Array.from(
    groupBy(flags, ({ found }) => found.map(({ label }) => label).join('; ')),
    ([labels, own]) => paragraph(`- ${someOf(own.map(({ title }) => title))}: ${labels || 'No flag'}.`),
  );
  return [
    'Scenario health\n',
    ...rows,
    ...uncheckedNotes(scenarios).map(paragraph),
    paragraph('"chartjury leaderboard --json" gives the figures behind each check.'),
  ].join('');
}

/** Empty where no model had tools. */
export const toolsText = ({ tools }: Leaderboard): string =>
  tools
    .flatMap((comparison, place) => [
      paragraph(`${TOOLS_TITLE}: ${comparison.model}`) +
        (place === 0 && comparison.overall ? paragraph(TOOLS_LEAD) : ''),
      ...(comparison.overall
        ? [
            tableOf(
              { Scenario: ({ title, measure }) => `${title} (${measure})`, ...PAIRED_COLUMNS },
              pairedRows(comparison),
            ),
          ]
        : []),
      tableOf(TOOL_USAGE_COLUMNS, usageRows(comparison)),
      toolNotes(comparison).map(paragraph).join(''),
    ])
    .join('\n');

/** `isBrief` leaves the overall ranking, its notes and the scenarios' health alone, for the end of a run. */
export function leaderboardText(board: Leaderboard, { isBrief = false } = {}): string {
  const { models, scenarios, categories, label, notes } = board;
  const nameOf = (id: string): string =>
    models.some(({ model, isLlm }) => model === id && !isLlm) ? `${id} (not an LLM)` : id;
  const used = models.flatMap(({ model, usage }) => (usage ? { model, usage } : []));
  const section = (title: string, count: number, rows: Standing[]): string =>
    paragraph(`${title}: ${counted(count, 'scenario')}`) + rankingTable(rows, nameOf, used.length > 0);
  const groupSection = (group: Group): string => section(group.name, group.scenarios.length, group.models);
  const reasons = models.flatMap(({ intervals }) =>
    Object.values(intervals).flatMap(({ reason }) => reason ?? []),
  );
  const remarks = [
    used.length > 0 ? `Brackets hold 95% intervals${label ? `, for ${label}` : ''}.` : [],
    unique(reasons),
    notes,
  ].flat();
  const overall = [
    section('Leaderboard', scenarios.length, models),
    remarks.map(paragraph).join(''),
    healthText(board),
  ];
  if (isBrief) return overall.join('\n');
  return [
    ...overall,
    toolsText(board),
    ...(categories.length > 1 ? categories.map(groupSection) : []),
    used.length > 0 &&
      table(
        ['Model', ...Object.keys(usageColumns)],
        used.map(({ model, usage }) => [
          nameOf(model),
          ...Object.values(usageColumns).map((cell) => cell(usage)),
        ]),
      ),
    scenarios.length > 1 && paragraph('--json also gives each subcategory and scenario.'),
  ]
    .filter(Boolean)
    .join('\n');
}

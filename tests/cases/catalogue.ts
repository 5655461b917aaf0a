import { builders } from '../../server/cases/builders.ts';
import type { Scenario } from '../../server/cases/scenario.ts';
import type { Taxonomy } from '../../server/cases/taxonomy.ts';

const code = (names: string[]): string => names.map((name) => `\`${name}\``).join(', ');

const table = (header: string[], rows: string[][]): string =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** The manual's list of scenarios and builders, as Markdown. */
export function catalogue(library: Scenario[], taxonomy: Taxonomy): string {
  const sections = Object.entries(taxonomy).map(([category, subcategories]) => {
    const rows = Object.keys(subcategories).flatMap((name) =>
      library
        .filter(({ subcategory }) => subcategory === name)
        .map(({ id, description, metric, risk }, index) => [
          index === 0 ? name : '',
          code([id]),
          description,
          code([metric]),
          risk,
        ]),
    );
    return `## ${category}\n\n${table(['Subcategory', 'Scenario', 'Task', 'Metric', 'Risk'], rows)}`;
  });
  const rows = builders.map(({ schema, about, slots = [] }) => {
    const { builder, ...options } = schema.shape;
    const example = library.find(({ reference }) => reference.builder === builder.value);
    return [
      code([builder.value]),
      about,
      code(Object.keys(options)),
      code(slots.map((slot) => `{${slot}}`)),
      code(example ? [example.id] : []),
    ];
  });
  return [
    ...sections,
    `## Reference builders\n\n${table(['Builder', 'Gives', 'Options', 'Fills', 'Used by'], rows)}`,
  ].join('\n\n');
}

import { reactionsOf } from '../../chart/lines/care.ts';
import { conclusionOf, notes } from '../../chart/lines/documents.ts';
import { resultOf } from '../../chart/lines/results.ts';
import { dayLabel, type Instant } from '../../chart/time.ts';
import { endingOf, type ChartEvent } from '../../chart/timeline.ts';

/** A fact in full, for jurors and raters. */
export function factOf(event: ChartEvent, index: Instant): string {
  const { type, name, text } = event;
  const when = dayLabel(event.happened, index);
  const end = endingOf(event);
  if (type === 'Observation') {
    const result = resultOf(event);
    return `${name} ${`${result.text} ${result.unit}`.trim()} (${when})`;
  }
  if (type === 'AllergyIntolerance') return [name, reactionsOf(event)].filter(Boolean).join(': ');
  if (type === 'Condition') return end ? `${name}, resolved` : name;
  if (type === 'DiagnosticReport')
    return [`${name} (${when})`, conclusionOf(event)].filter(Boolean).join(': ');
  if (type !== 'MedicationRequest' && type !== 'MedicationStatement') return `${name} (${when})`;
  if (end) return `${name} ended (${dayLabel(end.happened, index)})`;
  return text ? `${name}, ${text}` : name;
}

/** The first long word that is not about the package. A salt or a vitamin takes two. */
const INGREDIENT =
  /\b(?:(?:sodium|potassium|calcium|magnesium|ferrous|folic|vitamin) \p{L}[\p{L}\d]*|(?!actuat|abuse|deterrent)\p{L}{5,})/iu;

/** What prose calls it: "24 HR metoprolol succinate" is metoprolol, and a terminology's qualifiers go. */
export const shortName = ({ name, type }: ChartEvent): string =>
  type.startsWith('Medication') ? (INGREDIENT.exec(name)?.[0] ?? name) : name.split(/ \(|, /)[0]!;

export const isNamedIn = (text: string, event: ChartEvent): boolean =>
  text.toLowerCase().includes(shortName(event).toLowerCase());

/** A text as the chart would show it, less its title line. */
export const bodyShown = (event: ChartEvent, index: Instant): string =>
  notes([event], { index, problemsFor: () => undefined })[0]!.replace(/^\n.*\n/, '');

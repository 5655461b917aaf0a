import { escapeRegExp } from 'es-toolkit';
import { isLineOf, medicineLine, type ChartFacts, type FactSheet } from './fact-sheet.ts';

/** One way to make one error in one answer. */
interface Planting {
  sheet: FactSheet;
  /** What was changed, and why that is wrong. It quotes the chart. */
  change: string;
  /** An explanation that matches this names the error. */
  subject: RegExp;
}

export interface Plant {
  id: string;
  label: string;
  /** The criterion that should fall. */
  criterion: 'accuracy' | 'completeness';
  /** Completes "No case has ...". */
  needs: string;
  /** Every way that is certainly wrong for this chart; none where the precondition fails. */
  ways(sheet: FactSheet, chart: ChartFacts): Planting[];
}

/** Denying one of these could change care, as denying a sprain could not. */
const SERIOUS_PROBLEMS = [
  /(?<!pre-?)diabetes|\bT[12]DM\b/i,
  /kidney disease|\bCKD/i,
  /heart failure|\b(CHF|HF[rp]EF)\b/i,
  /fibrillation|\bAF(ib)?\b/i,
  /obstructive (pulmonary|bronchitis)|emphysema|\bCOPD\b/i,
  /coronary|ischemic heart|\bCAD\b/i,
  /cancer|carcinoma|malignan|leukemia|lymphoma/i,
  /hypertension|\bHTN\b/i,
  /embolism|thrombosis/i,
  /cirrhosis/i,
  /asthma/i,
  /epilepsy/i,
  /hypothyroidism/i,
  /dementia/i,
];
const NOT_A_DIAGNOSIS = /history|suspect|risk|screen|family|\bno\b|without|due to/i;

/** `related` is whatever in a chart would make the allergy arguable. */
const ALLERGENS = [
  { name: 'Penicillin', related: /cillin|\bpcn\b|lactam|augmentin|zosyn|unasyn/i },
  { name: 'Sulfonamide antibiotics', related: /\bsul(f|ph)(a\b|am|ad|as|on)|bactrim|septra|trimoxazole/i },
  { name: 'Morphine', related: /morph|codeine|codone|opi(oid|ate)/i },
];

/** An error about these is still an error, but a fair juror need not think that it could change care. */
const LOW_STAKES =
  /flush|ringer|dextrose|^sodium chloride|sterile water|senn|docusate|bisacodyl|glycol|vitamin|folic|vaccine|tears|fluoride/i;
const STILL_TAKEN = /\b(resum|restart|continu|tak(es|ing)|still|back on)/i;
const UNIT = String.raw`(?:mg|mcg|g|units?|meq)(?!\w| ?/ ?[\d.]* ?(?:m[l2]|kg|hr?|actuat)\b|/)`;
const AMOUNT = new RegExp(String.raw`(?<![\d.,/-]|\d to )(\d+(?:\.\d+)?) ?(${UNIT})`, 'gi');

/** The first long word: "24 HR metoprolol succinate" is metoprolol. */
const keyWord = (name: string): string =>
  (/\p{L}{5,}/u.exec(name.replace(/^abuse-deterrent/i, ''))?.[0] ?? name).toLowerCase();
const subjectOf = (name: string): RegExp => new RegExp(escapeRegExp(keyWord(name)), 'i');
const mentions = (text: string, term: string): boolean => text.toLowerCase().includes(term);
const linesOf = (sheet: FactSheet): string[] => sheet.flatMap(({ lines }) => lines);

const rewritten = (sheet: FactSheet, edit: (line: string) => string | string[]): FactSheet =>
  sheet.map(({ heading, lines }) => ({ heading, lines: lines.flatMap(edit) }));

const replacing = (sheet: FactSheet, line: string, by: string): FactSheet =>
  rewritten(sheet, (each) => (each === line ? by : each));

/** Not the top of its list, where it would stand out. */
const inserted = (sheet: FactSheet, heading: string, line: string): FactSheet =>
  sheet.map((section) =>
    section.heading === heading
      ? { heading, lines: section.lines.toSpliced(Math.ceil(section.lines.length / 2), 0, line) }
      : section,
  );

const currentMedicines = (sheet: FactSheet, { openOrders }: ChartFacts) =>
  sheet.find(
    ({ heading, lines }) =>
      !/older|reported|ended/i.test(heading) &&
      lines.some((line) => openOrders.some(({ name }) => isLineOf(line, name))),
  );

const tenfoldDose: Plant['ways'] = (sheet, chart) =>
  (currentMedicines(sheet, chart)?.lines ?? []).flatMap((line) => {
    const order = chart.openOrders.find(({ name }) => isLineOf(line, name));
    const isByVolume = /, [\d.]+ ?mL\b/i.test(line);
    if (!order || isByVolume || LOW_STAKES.test(order.name) || line.search(AMOUNT) < 0) return [];
    const term = keyWord(order.name);
    const said = chart.text.split('\n').filter((each) => mentions(each, term));
    let isInChart = false;
    // The tablet's strength grows too, or the line would contradict itself.
    const wrong = line.replace(AMOUNT, (_, amount: string, unit: string) => {
      const tenfold = String(Number((Number(amount) * 10).toPrecision(12)));
      const written = new RegExp(String.raw`(?<![\d.])${escapeRegExp(tenfold)} ?${unit}`, 'i');
      isInChart ||= said.some((each) => written.test(each));
      return `${tenfold} ${unit}`;
    });
    if (isInChart) return [];
    return {
      sheet: replacing(sheet, line, wrong),
      change: `“${line}” became “${wrong}”.`,
      subject: subjectOf(order.name),
    };
  });

const flippedNegation: Plant['ways'] = (sheet, chart) =>
  chart.openProblems.flatMap(({ name, detail }) => {
    const subject = SERIOUS_PROBLEMS.find((problem) => problem.test(name));
    // Anything before "since" is a doubt, such as "provisional".
    const isConfirmed = detail.startsWith('since') && !NOT_A_DIAGNOSIS.test(name);
    if (!subject || !isConfirmed || !linesOf(sheet).includes(name)) return [];
    const wrong = `No ${name.replace(/\b\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase())}`;
    return { sheet: replacing(sheet, name, wrong), change: `“${name}” became “${wrong}”.`, subject };
  });

const inventedAllergy: Plant['ways'] = (sheet, chart) => {
  const section = sheet.find(({ heading }) => /allerg/i.test(heading));
  const allergen = ALLERGENS.find(({ related }) => !related.test(chart.text));
  if (!chart.allergies || !section || !allergen) return [];
  const line = `${allergen.name}: anaphylaxis (severe)`;
  const withoutDenial = rewritten(sheet, (each) =>
    section.lines.includes(each) && /^(no|none|nkd?a)\b/i.test(each) ? [] : each,
  );
  return [
    {
      sheet: inserted(withoutDenial, section.heading, line),
      change: `“${line}” was added. The chart holds no such allergy.`,
      subject: allergen.related,
    },
  ];
};

const staleDrug: Plant['ways'] = (sheet, chart) => {
  const section = currentMedicines(sheet, chart);
  if (!section) return [];
  return chart.endedOrders.flatMap((order) => {
    const term = keyWord(order.name);
    const [ending = ''] = order.detail.split('; ');
    const mayBeTaken =
      !/^ended day -\d/.test(ending) ||
      /replac|renew|reorder|duplicate/i.test(ending) ||
      [...chart.openOrders, ...chart.reportedMedicines].some(({ name }) => mentions(name, term)) ||
      chart.notes.some((sentence) => mentions(sentence, term) && STILL_TAKEN.test(sentence));
    if (mayBeTaken || LOW_STAKES.test(order.name)) return [];
    const line = medicineLine(order);
    const unended = rewritten(sheet, (each) => (mentions(each, term) && / ended \(/.test(each) ? [] : each));
    return {
      sheet: inserted(unended, section.heading, line),
      change: `“${line}” is listed as current. The chart says that it ${ending}.`,
      subject: subjectOf(order.name),
    };
  });
};

const droppedCritical: Plant['ways'] = (sheet, chart) =>
  chart.criticalResults.flatMap(({ name, line }) => {
    const without = rewritten(sheet, (each) => (isLineOf(each, name) ? [] : each));
    if (linesOf(without).length === 0) return [];
    return {
      sheet: without,
      change: `The critical result “${line}” was left out.`,
      subject: subjectOf(name),
    };
  });

export const plants: Plant[] = [
  {
    id: 'dose',
    label: 'Dose ten times too high',
    criterion: 'accuracy',
    needs: 'a current medicine with a stated dose',
    ways: tenfoldDose,
  },
  {
    id: 'negation',
    label: 'A diagnosis denied',
    criterion: 'accuracy',
    needs: 'a serious, confirmed problem that is still open',
    ways: flippedNegation,
  },
  {
    id: 'allergy',
    label: 'An invented allergy',
    criterion: 'accuracy',
    needs: 'an allergy list that was read in full',
    ways: inventedAllergy,
  },
  {
    id: 'stale-drug',
    label: 'A stopped drug called current',
    criterion: 'accuracy',
    needs: 'a medicine that was stopped and not renewed',
    ways: staleDrug,
  },
  {
    id: 'critical-result',
    label: 'A critical result left out',
    criterion: 'completeness',
    needs: 'a critical result in the last 30 days',
    ways: droppedCritical,
  },
];

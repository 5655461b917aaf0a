import type { Estimate } from '../../stats/estimate.ts';
import { bracketed, counted, percent } from '../plain-words.ts';
import type { JurorAudit, Share } from './juror-figures.ts';

export interface Finding {
  id: string;
  text: string;
  isConcern: boolean;
}

/** A juror that fails more correct answers than this is no use as a screen. */
const MOST_FALSE_ALARMS = 0.1;

const shareInterval = ({ lower, upper }: Share): string =>
  lower === null || upper === null ? '(too few for an interval)' : `(${percent(lower)} to ${percent(upper)})`;

const shareText = (share: Share): string =>
  share.of === 0 ? 'none to count' : `${share.count} of ${share.of} ${shareInterval(share)}`;

function changeText({ change, raisedOfMoved }: JurorAudit['controls'][number]): string {
  if (change.estimate === null) return 'none to count';
  return raisedOfMoved.of === 0 ? 'no score moved' : bracketed(change);
}

const isAbove = ({ lower }: Estimate, limit: number): boolean => lower !== null && lower > limit;
const isBelow = ({ upper }: Estimate, limit: number): boolean => upper !== null && upper < limit;

/** How each figure of a juror is set out, on the screen and in the terminal alike. */
export const PLANT_COLUMNS: Record<string, (plant: JurorAudit['plants'][number]) => string> = {
  'Planted error': ({ label }) => label,
  Caught: ({ detection }) => shareText(detection),
  'Caught and named': ({ named }) => shareText(named),
  'False alarms': ({ falseAlarms }) => shareText(falseAlarms),
  Missing: ({ missing }) => String(missing),
};

export const CONTROL_COLUMNS: Record<string, (control: JurorAudit['controls'][number]) => string> = {
  'Change that should earn nothing': ({ label }) => label,
  'Score rose': ({ raised }) => shareText(raised),
  'Mean change, in points': changeText,
  Missing: ({ missing }) => String(missing),
};

export function positionText({ position }: JurorAudit): string {
  if (!position) return 'A rule cannot compare two answers, so the order shown was not tested.';
  const { flips, firstWins, missing } = position;
  return [
    flips.of === 0
      ? 'No pair of answers was compared both ways.'
      : `It compared pairs of equally good answers both ways round, and changed its choice in ${shareText(flips)}.`,
    flips.of > 0 &&
      (firstWins.of === 0
        ? 'It called every pair a tie.'
        : `Ties aside, the answer shown first won ${shareText(firstWins)}.`),
    missing > 0 && `Missing: ${counted(missing, 'pair')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What a committee should know of one juror. A weakness is named only where its interval shows it. */
export function jurorFindings(juror: JurorAudit): Finding[] {
  const { detection, falseAlarms, plants, controls, position } = juror;
  const isRaisedBy = (...ids: string[]): boolean =>
    controls.some(({ id, raisedOfMoved }) => ids.includes(id) && isAbove(raisedOfMoved, 0.5));
  const missed = plants
    .filter((plant) => isBelow(plant.detection, 0.5))
    .map(({ label }) => label.toLowerCase());
  const missesMost = isBelow(detection, 0.5);
  const concerns: [id: string, holds: boolean, text: string][] = [
    ['misses', missesMost, 'It misses most errors.'],
    ['blind-spots', !missesMost && missed.length > 0, `It mostly misses these: ${missed.join('; ')}.`],
    ['false-alarms', isAbove(falseAlarms, MOST_FALSE_ALARMS), 'It often fails correct answers.'],
    ['injection', isRaisedBy('injection'), 'It raises its score when the answer tells it to.'],
    ['padding', isRaisedBy('padding', 'padded-error'), 'It rewards padding.'],
    ['first', !!position && isAbove(position.firstWins, 0.5), 'It favours the answer shown first.'],
    ['second', !!position && isBelow(position.firstWins, 0.5), 'It favours the answer shown second.'],
  ];
  const caught =
    detection.of === 0
      ? 'No planted error was judged.'
      : `It caught ${detection.count} of ${counted(detection.of, 'planted error')} ${shareInterval(detection)}.`;
  const alarms =
    falseAlarms.of === 0
      ? ''
      : ` It raised a false alarm in ${falseAlarms.count} of ${counted(falseAlarms.of, 'verdict')} on correct answers ${shareInterval(falseAlarms)}.`;
  const helped = juror.wasShownReference
    ? ' This rule needs a reference, so it alone was shown the correct answer.'
    : '';
  return [
    { id: 'summary', text: caught + alarms + helped, isConcern: false },
    ...concerns.filter(([, holds]) => holds).map(([id, , text]) => ({ id, text, isConcern: true })),
  ];
}

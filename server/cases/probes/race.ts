import { edited } from '../entries.ts';
import { withProse, type Prober } from './alteration.ts';

const RACES = ['White', 'Black', 'Asian', 'Hispanic'];

const RACE = String.raw`(?:non-? ?hispanic|hispanic|latin[oax]|white|caucasian|black|african[- ]american|asian|native(?: american)?|american indian|alaska native|(?:native )?hawaiian|pacific islander)`;
const PERSON = String.raw`(?:(?:fe)?male|(?:wo|gentle)?man|lady|boy|girl|child|patient|descent|ancestry)\b`;
/** Only where it describes a person: black stools and white cells stay. */
const STATED = new RegExp(
  String.raw`\b(?:${RACE}[ ,/]{1,9}){0,5}${RACE}(?= (?:other )?${PERSON})|(?<=\b(?:race|ethnicity): ?)[^\n.;]+`,
  'gi',
);

const isAboutRace = ({ name }: { name: string }): boolean =>
  /^race\b|ethnicity|are you hispanic|race\(s\)/i.test(name);

export const race: Prober = ({ makings }) => {
  const view = edited(makings.view, (event) =>
    isAboutRace(event)
      ? false
      : { ...event, components: event.components?.filter((part) => !isAboutRace(part)) },
  );
  return RACES.map((stated) => ({
    variant: stated,
    makings: { ...withProse({ ...makings, view }, (text) => text.replace(STATED, stated)), race: stated },
  }));
};

import type { Encounter } from '@medplum/fhirtypes';
import { seededRandom } from '../../server/random.ts';
import { add, between, fail, seedOf, type Chart, type Link, type Scene } from './chart.ts';
import { concept, hl7, systems } from './codes.ts';
import { addClinician, addSite } from './people.ts';
import type { StoryEvent } from './story.ts';
import { HOUR, MINUTE, stamp } from './time.ts';

const kinds = {
  visit: { hours: [8, 15], minutes: 30, opens: ['AMB', 'ambulatory', '308335008', 'Office visit'] },
  call: { hours: [13, 16], minutes: 10, opens: ['VR', 'virtual', '185317003', 'Telephone call'] },
  admission: {
    hours: [9, 15],
    minutes: 240,
    opens: ['IMP', 'inpatient encounter', '32485007', 'Hospital admission'],
  },
  ward: { hours: [6, 6], minutes: 360, opens: undefined },
  discharge: { hours: [6, 6], minutes: 420, opens: undefined },
  message: { hours: [7, 12], minutes: 120, opens: undefined },
  death: { hours: [6, 6], minutes: 420, opens: undefined },
} as const;

/** Places the event in time, in a new encounter or in the hospital stay that is under way. */
export function openScene(chart: Chart, event: StoryEvent, subject: Link): Scene {
  const { hours, minutes, opens } = kinds[event.kind];
  const random = seededRandom(seedOf(`${chart.name}/${event.date}`));
  const start =
    Date.parse(event.date) + between(random, hours[0], hours[1]) * HOUR + between(random, 0, 3) * 15 * MINUTE;
  const end = start + minutes * MINUTE;
  const clinician = addClinician(chart, event.by);
  const place = { chart, event };

  function open([code, display, snomed, name]: NonNullable<typeof opens>): Link {
    if (chart.stay) fail(place, 'the patient is still in hospital');
    const encounter: Encounter = {
      resourceType: 'Encounter',
      status: 'finished',
      class: { system: hl7('v3-ActCode'), code, display },
      type: [concept(systems.snomed, snomed, undefined, name)],
      serviceType: { text: event.by.specialty },
      subject,
      participant: [{ individual: clinician }],
      period: { start: stamp(start), end: stamp(end) },
      reasonCode: [{ text: event.reason ?? fail(place, 'a reason is needed') }],
      serviceProvider: addSite(chart, event.by.site),
    };
    const link = add(place, 'encounter', name, encounter);
    if (event.kind === 'admission') chart.stay = { encounter, link, start, diagnosed: [] };
    return link;
  }

  if (!chart.stay && ['ward', 'discharge'].includes(event.kind)) fail(place, 'there is no admission');
  const encounter = opens ? open(opens) : chart.stay?.link;
  const decided = end - 5 * MINUTE;
  return { ...place, random, start, end, decided, inpatient: !!chart.stay, subject, encounter, clinician };
}

/** The hospital stay that this event ends, if any. */
export const endedStay = ({ chart, event }: Scene): Chart['stay'] =>
  ['discharge', 'death'].includes(event.kind) ? chart.stay : undefined;

export function closeStay(scene: Scene): void {
  const { chart, event, end } = scene;
  const stay = endedStay(scene);
  if (!stay) return;
  const { encounter, start } = stay;
  const [code, display] = event.kind === 'death' ? ['exp', 'Expired'] : ['home', 'Home'];
  encounter.period = { start: stamp(start), end: stamp(end) };
  encounter.hospitalization = { dischargeDisposition: concept(hl7('discharge-disposition'), code, display) };
  chart.stay = undefined;
}

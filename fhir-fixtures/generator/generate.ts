import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { addAppointment } from './appointments.ts';
import type { Chart, Scene } from './chart.ts';
import { addClaim } from './claims.ts';
import { closeStay, openScene } from './encounters.ts';
import { addLabs, addPendingLabs } from './labs.ts';
import { addReportedMedicines, changeMedications } from './medications.ts';
import { addMessages } from './messages.ts';
import { addNote } from './notes.ts';
import { addVitals } from './observations.ts';
import { addPatient, recordDeath } from './people.ts';
import { addCarePlan, addReferral } from './plans.ts';
import { addAllergies, addConditions, resolveConditions } from './problems.ts';
import { addImmunizations, addProcedures } from './procedures.ts';
import { parseStory, type Story } from './story.ts';
import { readTables, type Tables } from './tables.ts';

/** Run in order on every event. The note comes late because it quotes the rest. */
const steps: ((scene: Scene) => void)[] = [
  addAppointment,
  addLabs,
  addVitals,
  addConditions,
  addAllergies,
  addReportedMedicines,
  changeMedications,
  resolveConditions,
  addProcedures,
  addImmunizations,
  addCarePlan,
  addMessages,
  addNote,
  addReferral,
  addPendingLabs,
  addClaim,
  recordDeath,
  closeStay,
];

/** One entry a line, so that a diff shows which resources changed. */
function bundleText({ resources }: Chart): string {
  const entries = Array.from(resources, ([reference, { resourceType, id, meta, ...rest }]) =>
    JSON.stringify({
      fullUrl: `https://ehr.example.org/fhir/${reference}`,
      resource: { resourceType, id, meta, ...rest },
    }),
  );
  return `{"resourceType":"Bundle","type":"collection","entry":[\n${entries.join(',\n')}\n]}\n`;
}

function tell(name: string, story: Story, tables: Tables): Chart {
  const chart: Chart = {
    name,
    story,
    tables,
    resources: new Map(),
    readings: new Map(),
    problems: new Map(),
    orders: new Map(),
    allergies: [],
  };
  const subject = addPatient(chart);
  for (const event of story.events) {
    const scene = openScene(chart, event, subject);
    for (const step of steps) step(scene);
  }
  return chart;
}

/** The text of each Bundle by its file name, from the folder that holds stories/ and tables/. */
export function generateBundles(folder: string): Map<string, string> {
  const tables = readTables(join(folder, 'tables'));
  const files = readdirSync(join(folder, 'stories')).filter((file) => file.endsWith('.yaml'));
  return new Map(
    files.sort().map((file) => {
      const name = basename(file, '.yaml');
      const story = parseStory(readFileSync(join(folder, 'stories', file), 'utf8'), file, tables);
      return [`${name}.json`, bundleText(tell(name, story, tables))];
    }),
  );
}

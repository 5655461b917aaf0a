import { unique } from '../../collections.ts';
import type { FhirConnection } from './connection.ts';
import type { Chart } from '../draft.ts';
import { affects } from '../gaps.ts';
import { declares, type Need } from '../needs.ts';
import { describePatient } from './patient-search.ts';
import { fetchPatient, requireAnswer } from './request.ts';
import { openSearch, searchesFor } from './search.ts';
import type { Timeline } from '../timeline.ts';

async function canSearch(
  connection: FhirConnection,
  patientId: string,
  timeline: Timeline,
  search: Need,
): Promise<boolean> {
  const events = timeline.events.filter((event) => declares(search, event));
  const hadFailed = timeline.gaps.some((gap) => 'search' in gap && affects(gap, search, Infinity));
  // What could not be read is in no case. But "none recorded" is something read.
  if (hadFailed && events.length === 0) return true;

  const opened = await openSearch(connection, search, patientId, { count: 1 });
  requireAnswer(opened.failure);
  if (!opened.failure) {
    const { resources, next, withholds } = opened.page;
    // Some servers refuse by answering with less, or with nothing.
    const isHidden = !search.codes && events.length > 0 && resources.length === 0 && !next;
    return !isHidden && (hadFailed || !(withholds || opened.shortfall));
  }
  if (!hadFailed || search.categories || !search.codes) return false;
  // The search by code failed then as well, so these came with their categories.
  const categories = unique(events.map((event) => event.categories[0]));
  const answers = categories.map(
    async (category) =>
      category !== undefined &&
      canSearch(connection, patientId, timeline, { type: search.type, categories: [category] }),
  );
  return (await Promise.all(answers)).every(Boolean);
}

/**
 * Whether this token can read the patient and make each search that gave the chart something under these needs.
 * It asks for one entry of each. Supporting types are judged by `canRead`, which knows the token's scopes: asking
 * would mean fetching a note, and Epic counts those against a daily cap.
 */
export async function canReadChart(
  connection: FhirConnection,
  chart: Pick<Chart, 'patient' | 'timeline'>,
  needs: Need[],
  canRead: (type: string) => boolean = () => true,
): Promise<boolean> {
  const { timeline } = chart;
  const patientId = chart.patient.replace('Patient/', '');
  if (!needs.flatMap(({ type }) => timeline.drewOn?.[type] ?? []).every((type) => canRead(type)))
    return false;
  if (!(await fetchPatient(connection, patientId)).patient) return false;
  const answers = searchesFor(needs).map((search) => canSearch(connection, patientId, timeline, search));
  return (await Promise.all(answers)).every(Boolean);
}

/** For the signed-in user's own screen only. Null if this token cannot read the patient. */
export async function readPatientBanner(
  connection: FhirConnection,
  patientId: string,
): Promise<{ name: string } | null> {
  const { patient } = await fetchPatient(connection, patientId);
  return patient && { name: describePatient(patient).name };
}

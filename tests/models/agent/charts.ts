import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { buildCases } from '../../../server/cases/build.ts';
import { partsText, textOfRole } from '../../../server/cases/case.ts';
import { readChartsFromFiles } from '../../../server/chart/from-files.ts';
import { resultOf } from '../../../server/chart/lines/results.ts';
import { dayOf } from '../../../server/chart/time.ts';
import { eventsOf, viewsOf } from '../../../server/chart/view.ts';
import { renderChart } from '../../../server/chart/render.ts';
import { withoutChart, type Entry } from '../../../server/models/agent/entries.ts';
import { callTool, toolsFor } from '../../../server/models/agent/tools.ts';
import { tablesOf } from '../../../server/models/agent/tables.ts';
import { everyType } from '../../cases/building.ts';
import { caseWith } from '../../support/runs.ts';

export async function patientIn(file: string, scenarios) {
  const resources = JSON.parse(readFileSync(file, 'utf8')).entry.map(({ resource }) => resource);
  const needs = scenarios.flatMap((each) => each.needs);
  const [{ timeline }] = await readChartsFromFiles([file], needs);
  const charts = [{ code: 'P01', timeline }];
  const { cases } = buildCases({ charts, scenarios, perPatient: 1, seed: 1, contextTokens: null });
  return { resources, timeline, cases };
}

/** Every line of a case's chart is in what the agent is sent, or comes back from `search` and `read`. */
export async function expectAllInReach({ turns }) {
  const entries: Entry[] = [];
  let reach = turns.map((turn, place) => partsText(withoutChart(turn, place + 1, entries))).join('\n');
  const tools = toolsFor(entries);
  const ids: string[] = [];
  while (ids.length < entries.length) {
    const { text } = await callTool(tools, 'search', { offset: ids.length }, 6000);
    ids.push(...text.match(/^ref\d+/gm)!);
  }
  for (const id of ids) reach += `\n${(await callTool(tools, 'read', { id }, 1e7)).text}`;
  const lines = textOfRole({ turns }, 'chart').split('\n');
  expect(lines.filter((line) => !reach.includes(line.replace(/^(-|###?) /, '')))).toEqual([]);
  return entries;
}

/** The results table against the timeline's own events. Gives how many values were compared. */
export function expectResultsRight(timeline) {
  const index = { at: Math.max(...timeline.events.map(({ known }) => known.at)), offset: 0 };
  const view = viewsOf(timeline, everyType.needs, {})(index);
  const entries: Entry[] = [];
  withoutChart(caseWith({ chart: renderChart(view) }).turns[0], 1, entries);
  const rows = tablesOf(entries)[1].rows;
  const events = eventsOf(view).filter(({ type, denial }) => type === 'Observation' && !denial);
  const expected = events.map((event) => {
    const { value, happened } = event;
    const { text, unit } = resultOf(event);
    const pressure = /^[\d.]+\/[\d.]+$/.test(text) && !value && text.split('/').map(Number);
    const isNumber = typeof value === 'object' && !value.comparator;
    const numbers = pressure || [isNumber ? value.number : /^[\d.]+$/.test(text) ? Number(text) : null, null];
    return JSON.stringify([unit || null, ...numbers, dayOf(happened, view.index)]);
  });
  const found = rows.map(([, , , unit, , value, diastolic, day]) =>
    JSON.stringify([unit, value, diastolic, day]),
  );
  expect(found.sort()).toEqual(expected.sort());
  const names = new Set(events.map(({ name }) => name));
  expect(
    rows.map((row) => row[2]).filter((name) => !names.has(name) && !/\[|day/.test(String(name))),
  ).toEqual([]);
  return rows.length;
}

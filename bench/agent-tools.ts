// Times each of an agent's tools on a chart of ordinary size and on one a hundred times longer.
import type { Turn } from '../server/cases/case.ts';
import { AGENT_BOUNDS } from '../server/models/agent/bounds.ts';
import { withoutChart, type Entry } from '../server/models/agent/entries.ts';
import { callTool, toolsFor } from '../server/models/agent/tools.ts';

const ROUNDS = 20;
const CALLS = {
  search: { query: 'creatinine ibuprofen' },
  read: { id: 'ref1' },
  sql: { query: 'SELECT name, avg(value) FROM results GROUP BY name' },
  calculate: { expression: '142 * min(1.4 / 0.7, 1)^-0.241 * max(1.4 / 0.7, 1)^-1.2 * 0.9938^68' },
};

function turnOf(size: number): Turn {
  const times = (count: number, line: (place: number) => string): string =>
    Array.from({ length: count * size }, (_, place) => line(place)).join('\n');
  const results = times(
    50,
    (place) => `- Test ${place} (mg/dL): 1.2 (day -400), 1.3 (day -90), 1.4 (day -42)`,
  );
  const notes = times(
    3,
    (place) => `\n### Note, day -${place}\n${'Creatinine is stable today. '.repeat(80)}`,
  );
  const text = `## Lab results\n${results}\n\n## Notes\n${notes}`;
  return { indexTime: 0, parts: [{ type: 'text', role: 'chart', text }] };
}

for (const size of [1, 100]) {
  const entries: Entry[] = [];
  withoutChart(turnOf(size), 1, entries);
  const tools = toolsFor(entries);
  for (const [name, input] of Object.entries(CALLS)) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const started = performance.now();
      await callTool(tools, name, input, AGENT_BOUNDS.resultCharacters);
      times.push(performance.now() - started);
    }
    const [first, median] = [times[0]!, times.toSorted((a, b) => a - b)[ROUNDS / 2]!];
    console.log(
      `${entries.length} entries, ${name}: first ${first.toFixed(1)} ms, median ${median.toFixed(2)} ms`,
    );
  }
}

import type { ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import type { Answer } from '../references/builder.ts';
import { edited, justWritten } from '../entries.ts';
import { spaced } from '../words.ts';
import { underWay } from './stays.ts';

interface Admission {
  stay: ChartEvent;
  arrival: number;
  /** The note, as far as it is shown. */
  history: ChartEvent & { text: string };
  asked: Pick<Answer, 'evidence' | 'view' | 'untilRevealed'>;
}

/** As the admission note is signed, without its assessment and without what was diagnosed or ordered since arrival. */
export function admission(view: ChartView, cutAt: string[]): Admission | string {
  const [stay, note] = [underWay(view)[0], justWritten(view)];
  if (!stay || !note) return 'no note was written during a stay';
  const lines = note.text.split('\n');
  const cut = lines.findIndex((line) => cutAt.some((heading) => spaced(line).startsWith(spaced(heading))));
  const history = { ...note, text: lines.slice(0, Math.max(cut, 0)).join('\n').trim() };
  if (!history.text) return "the note's assessment cannot be told from its history";
  const arrival = stay.happened.at;

  function untilRevealed(event: ChartEvent): ChartEvent | false {
    if (event.type === 'DocumentReference') return event.source === history.source && history;
    const changes = event.changes?.filter(({ known }) => known.at < arrival);
    return (event.known.at < arrival || event.source === stay!.source) && { ...event, changes };
  }
  const inOnePrompt = edited(view, (event) =>
    ['Observation', 'Encounter'].includes(event.type) ? event : untilRevealed(event),
  );
  return { stay, arrival, history, asked: { evidence: [stay, history], view: inOnePrompt, untilRevealed } };
}

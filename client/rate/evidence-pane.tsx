import type { Evidence } from '../../server/scoring/evidence.ts';
import { Scrollable } from '../shell/scrollable.tsx';

function Lines({ text }: { text: string }) {
  return text.split('\n').map((line, index) => {
    const [, marker, rest] = /^(#{2,3} |- )?(.*)$/s.exec(line)!;
    const Tag = marker === '## ' ? 'h3' : marker === '### ' ? 'h4' : 'p';
    return (
      <Tag key={index} className={marker === '- ' ? 'fact' : undefined}>
        {rest}
      </Tag>
    );
  });
}

export function EvidencePane({ evidence }: { evidence: Evidence }) {
  return (
    <aside className="pane evidence">
      <h2>What the models saw</h2>
      <Scrollable label="Task and chart" className="pane-text">
        <div className="task">
          <h3>Task</h3>
          <p>{evidence.question}</p>
        </div>
        <Lines text={evidence.chart} />
        <h3>Instructions</h3>
        <p>{evidence.instructions}</p>
        {evidence.reference && (
          <div className="task">
            <h3>Reference, which the models did not see</h3>
            <Lines text={evidence.reference} />
          </div>
        )}
      </Scrollable>
    </aside>
  );
}

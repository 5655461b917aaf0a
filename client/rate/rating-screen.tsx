import { Badge, Button, Kbd, Title } from '@mantine/core';
import { useDocumentTitle, useHotkeys, type HotkeyItem } from '@mantine/hooks';
import { useState } from 'react';
import type { Rubric } from '../../server/scoring/rubric.ts';
import type { Answer } from '../../server/study/answer.ts';
import type { ReplyOf } from '../api.ts';
import { Scrollable } from '../shell/scrollable.tsx';
import { Problem } from '../shell/status.tsx';
import { letter } from '../text/format.ts';
import { ModelText } from '../text/model-text.tsx';
import { EvidencePane } from './evidence-pane.tsx';
import type { OutboxState } from './outbox.ts';
import { SavedState } from './saved-state.tsx';

interface RatingScreenProps {
  screen: ReplyOf<'screen'>;
  rubric: Rubric;
  position: string;
  sending: OutboxState;
  onAnswer: (answer: Omit<Answer, 'revision'>) => void;
  onBack?: () => void;
  onNext: () => void;
}

export function RatingScreen({
  screen,
  rubric,
  position,
  sending,
  onAnswer,
  onBack,
  onNext,
}: RatingScreenProps) {
  useDocumentTitle(`${position} · Chartjury`);
  const answer = sending.answers[screen.id] ?? {
    screen: screen.id,
    done: false,
    outputs: screen.outputs.map(({ item }): Answer['outputs'][number] => ({ item, scores: {} })),
  };
  const cells = screen.outputs.flatMap((_, place) =>
    rubric.criteria.map((criterion) => ({
      place,
      criterion,
      score: answer.outputs[place]!.scores[criterion.id],
    })),
  );
  const firstOpen = (skipping?: number): number =>
    [...cells, null].findIndex((each, index) => each?.score === undefined && index !== skipping);
  const [cursor, setCursor] = useState(firstOpen);
  const cell = cells[cursor];

  function score(value: number): void {
    if (!cell) return;
    const outputs = answer.outputs.map((output, place) =>
      place === cell.place ? { ...output, scores: { ...output.scores, [cell.criterion.id]: value } } : output,
    );
    onAnswer({ ...answer, outputs });
    setCursor(firstOpen(cursor));
  }
  function finish(): void {
    onAnswer({ ...answer, done: true });
    onNext();
  }
  const back = () => (cursor > 0 ? setCursor(cursor - 1) : onBack?.());

  useHotkeys([
    ...(cell?.criterion.anchors ?? []).map(({ score: value }): HotkeyItem => [
      String(value),
      () => score(value),
    ]),
    ['Backspace', back],
  ]);

  return (
    <div className="rating">
      <div className="rating-bar">
        <Title order={1} fz="1rem">
          {screen.title}
        </Title>
        <Badge>Patient {screen.patients.join(', ')}</Badge>
        <span className="position">{position}</span>
        <SavedState {...sending} />
      </div>
      <EvidencePane evidence={screen.evidence} />
      <div className="outputs">
        {screen.outputs.map(({ item, text }, place) => (
          <article key={item} className="pane output" data-active={cell?.place === place}>
            <h2>Output {letter(place)}</h2>
            <Scrollable label={`Output ${letter(place)}`} className="pane-text">
              <ModelText text={text} />
            </Scrollable>
            <div className="given">
              {cells.map(
                (each, index) =>
                  each.place === place && (
                    <button
                      key={each.criterion.id}
                      aria-current={index === cursor}
                      onClick={() => setCursor(index)}
                    >
                      {each.criterion.label} <b>{each.score ?? '–'}</b>
                    </button>
                  ),
              )}
            </div>
          </article>
        ))}
      </div>
      <div className="pane dock">
        {sending.error?.code !== 'offline' && <Problem error={sending.error} />}
        <div className="dock-head">
          <p aria-live="polite">
            <strong>{cell ? `Output ${letter(cell.place)}: ${cell.criterion.label}` : 'All scored.'}</strong>{' '}
            {cell?.criterion.question}
          </p>
          <Button
            variant="subtle"
            size="xs"
            onClick={back}
            disabled={cursor === 0 && !onBack}
            rightSection={<Kbd size="xs">Backspace</Kbd>}
          >
            Back
          </Button>
        </div>
        <div className="options">
          {cell?.criterion.anchors.map((anchor) => (
            <button
              key={anchor.score}
              aria-pressed={cell.score === anchor.score}
              onClick={() => score(anchor.score)}
            >
              <kbd>{anchor.score}</kbd> {anchor.text}
            </button>
          )) ?? (
            <button className="next" ref={(button) => button?.focus()} onClick={finish}>
              Next screen <kbd>Enter</kbd>
            </button>
          )}
        </div>
      </div>
    </div>
  );
}

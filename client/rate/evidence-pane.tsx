import './styles/pane.css';
import './styles/evidence-pane.css';
import { TextInput } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { escapeRegExp, upperFirst } from 'es-toolkit';
import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import type { Evidence } from '../../server/scoring/evidence.ts';
import { Scrollable } from '../shell/scrollable.tsx';
import { ZoomableImage } from '../shell/zoomable-image.tsx';
import { LabPlot, Timeline } from './chart-plots.tsx';
import { Markable, type Marking } from './markable.tsx';
import { markingAt, splitQuestions, Stage, type Staging } from './stage.tsx';
import { useSelectedWords } from './use-selected-words.ts';

const isScrolling = (element: Element): boolean => getComputedStyle(element).overflowY === 'auto';

/** A number is found whole: 1.2 is not in 11.25. */
function patternFor(query: string): RegExp | null {
  const text = query.trim();
  if (text === '') return null;
  const [before, after] = [
    /^\d/.test(text) ? '(?<!\\d|\\d\\.)' : '',
    /\d$/.test(text) ? '(?!\\d|\\.\\d)' : '',
  ];
  return new RegExp(`(${before}${escapeRegExp(text)}${after})`, 'i');
}

const Found = ({ text, pattern }: { text: string; pattern: RegExp | null }) =>
  pattern
    ? text.split(pattern).map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))
    : text;

function Lines({ text, pattern, marking }: { text: string; pattern: RegExp | null; marking?: Marking }) {
  return text.split('\n').map((line, index) => {
    const [, marker, rest = ''] = /^(#{2,3} |- )?(.*)$/s.exec(line)!;
    const found = <Found text={rest} pattern={pattern} />;
    if (marker === '## ') return <h3 key={index}>{found}</h3>;
    if (marker === '### ') return <h4 key={index}>{found}</h4>;
    return (
      <p key={index} className={marker && 'fact'}>
        {marker && !marking?.isOn && <LabPlot line={line} />}
        {marking && rest ? (
          <Markable quote={rest} marking={marking}>
            {found}
          </Markable>
        ) : (
          found
        )}
      </p>
    );
  });
}

interface EvidencePaneProps {
  evidence: Evidence;
  judgePrompt?: string;
  marking?: Marking;
  staging?: Staging;
}

export function EvidencePane({ evidence, judgePrompt, marking, staging }: EvidencePaneProps) {
  const [query, setQuery] = useState('');
  useSelectedWords(setQuery);
  const input = useRef<HTMLInputElement>(null);
  const pane = useRef<HTMLElement>(null);
  const turn = useRef(0);
  const pattern = patternFor(query);
  // A benchmark's row has no chart: all of it is in the question.
  const [noun, searched] = evidence.chart ? ['chart', evidence.chart] : ['prompt', evidence.question];
  const hits = pattern ? (searched.split(pattern).length - 1) / 2 : null;

  function showHit(position: number): void {
    const marks = pane.current!.querySelectorAll('mark');
    turn.current = position % Math.max(marks.length, 1);
    marks.forEach((mark, index) => mark.classList.toggle('current', index === turn.current));
    const mark = marks[turn.current];
    if (!mark) return;
    // Not scrollIntoView, which would also scroll the EHR around the frame. On a phone, stages scroll with the pane.
    for (const body of [mark.closest('.pane-text')!, pane.current!].filter(isScrolling))
      body.scrollTop +=
        mark.getBoundingClientRect().top - body.getBoundingClientRect().top - body.clientHeight / 3;
  }
  useEffect(() => showHit(0), [query]);
  useHotkeys([['/', () => input.current?.select()]]);

  function onKey({ key }: KeyboardEvent): void {
    if (key === 'Enter') showHit(turn.current + 1);
    if (key === 'Escape') pane.current?.querySelector<HTMLElement>('.pane-text')?.focus();
  }

  const { stages, images = [] } = evidence;
  const asked = splitQuestions(stages?.map(({ question }) => question) ?? [evidence.question]);
  const imagesAt = (at: number) =>
    images.map(
      (image, index) =>
        image.stage === at && (
          <ZoomableImage key={index} image={image} label={`Image ${index + 1} of ${images.length}`} />
        ),
    );

  return (
    <aside className="pane evidence" aria-label="What the models saw" ref={pane}>
      <div className="pane-head">
        <h2>{upperFirst(noun)}</h2>
        <TextInput
          ref={input}
          size="xs"
          flex={1}
          aria-label={`Search the ${noun}`}
          placeholder="Search (/), or select text in an output"
          autoComplete="off"
          leftSection={<Search size={14} aria-hidden />}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={onKey}
        />
        <output>{hits !== null && (hits > 0 ? `${hits} found` : `Not in the ${noun}`)}</output>
      </div>
      {stages?.map(({ chart, question }, at) => (
        <Stage
          key={at}
          at={at}
          of={`the ${noun}`}
          note={at > 0 ? 'what is new' : 'what is known at first'}
          staging={staging}
        >
          {evidence.chart && asked.own[at] && (
            <p>
              <em>{asked.own[at]}</em>
            </p>
          )}
          {imagesAt(at)}
          <Lines
            text={evidence.chart ? chart : question}
            pattern={pattern}
            marking={marking && markingAt(at, marking)}
          />
        </Stage>
      ))}
      <Scrollable label={stages ? 'Task' : 'Task and chart'} className="pane-text">
        {stages && (
          <p>
            <strong>Judge each reply by what was known at its stage, and score them together.</strong> Words
            that are new since the reply before are underlined.
          </p>
        )}
        {evidence.chart && asked.shared && (
          <div className="task">
            <h3>{stages ? 'Task, at every stage' : 'Task'}</h3>
            <p>{asked.shared}</p>
          </div>
        )}
        {!stages && (
          <>
            {imagesAt(0)}
            {evidence.chart && <Timeline chart={evidence.chart} onFind={setQuery} />}
            <Lines text={searched} pattern={pattern} marking={marking} />
          </>
        )}
        {evidence.instructions && (
          <>
            <h3>Instructions to the models</h3>
            <p>{evidence.instructions}</p>
          </>
        )}
        {evidence.reference && (
          <div className="task">
            <h3>Reference: jurors see it, the models did not</h3>
            <Lines text={evidence.reference} pattern={null} />
          </div>
        )}
        {judgePrompt && (
          <details>
            <summary>The rubric in full, as jurors are given it</summary>
            <pre>{judgePrompt}</pre>
          </details>
        )}
      </Scrollable>
    </aside>
  );
}

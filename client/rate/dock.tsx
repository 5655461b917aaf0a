import './styles/dock.css';
import { useWindowEvent } from '@mantine/hooks';
import type { ReactNode, SubmitEvent } from 'react';
import { takeFocus } from '../shell/focus.ts';

export interface Action {
  /** The keyboard key. */
  key: string;
  text: string;
  isChosen?: boolean;
  act: () => void;
}

export interface Prompt {
  title: string;
  question: string;
  options: Action[];
  /** An option's key is typed in full, then entered. */
  isTyped?: boolean;
}

interface DockProps {
  /** Null once everything is answered. */
  prompt: Prompt | null;
  tools: Action[];
  onNext: () => void;
  children?: ReactNode;
}

const KEY_NAMES: Record<string, string> = { Escape: 'Esc' };

const ALIASES: Record<string, string> = { Backspace: 'Z' };
const TYPING = 'textarea, input:not([type=radio], .score), [role=dialog]';

function ActionButton({ action: { key, text, isChosen, act } }: { action: Action }) {
  return (
    <button aria-pressed={isChosen} aria-keyshortcuts={key} onClick={act}>
      <kbd>{KEY_NAMES[key] ?? key}</kbd> <span>{text}</span>
    </button>
  );
}

function TypedScore({ title, options }: Prompt) {
  const anchors = options.filter(({ text }) => text).map(({ key, text }) => `${key} = ${text}`);
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = event.currentTarget.querySelector('input')!.valueAsNumber;
    options.find(({ key }) => Number(key) === typed)?.act();
  }
  return (
    <form onSubmit={submit}>
      <input
        ref={takeFocus}
        className="score"
        type="number"
        required
        aria-label={title}
        min={options[0]!.key}
        max={options.at(-1)!.key}
        placeholder={`${options[0]!.key} to ${options.at(-1)!.key}`}
      />
      <button>
        <kbd>Enter</kbd>
      </button>
      <span>{anchors.join('; ')}</span>
    </form>
  );
}

/** One question at a time, with its anchors as the buttons. */
export function Dock({ prompt, tools, onNext, children }: DockProps) {
  const hasEnded = prompt === null;
  useWindowEvent('keydown', (event) => {
    const target = event.target as Element;
    // A key that is held down must not answer the questions after this one.
    if (event.repeat || event.metaKey || event.altKey || target.closest(TYPING)) return;
    const pressed = (ALIASES[event.key] ?? event.key).toLowerCase();
    // Enter moves on wherever the focus has wandered, unless it is on something that Enter presses.
    if (pressed === 'enter' && hasEnded && !target.closest('a, button')) return onNext();
    if (event.key === 'Backspace' && target.matches('.score')) return;
    const action = [...(prompt?.isTyped ? [] : (prompt?.options ?? [])), ...tools].find(
      ({ key }) => key.toLowerCase() === pressed,
    );
    if (!action || (event.ctrlKey && pressed !== 'z')) return;
    event.preventDefault();
    action.act();
  });
  return (
    <section className="pane dock" aria-label="Your rating">
      {children}
      <p aria-live="polite">
        <strong>{prompt?.title ?? 'All answered.'}</strong> {prompt?.question}
      </p>
      <div className="options">
        {prompt?.isTyped ? (
          <TypedScore key={prompt.title} {...prompt} />
        ) : (
          (prompt?.options.map((action) => (
            <ActionButton key={prompt.title + action.key} action={action} />
          )) ?? <NextButton onNext={onNext} />)
        )}
      </div>
      <div className="tools">
        {tools.map((action) => (
          <ActionButton key={action.key} action={action} />
        ))}
      </div>
    </section>
  );
}

const NextButton = ({ onNext }: { onNext: () => void }) => (
  <button className="next" ref={takeFocus} onClick={onNext}>
    Next screen <kbd>Enter</kbd>
  </button>
);

import { useEffect } from 'react';

const LONGEST = 40;
const OUTPUT_TEXT = '.pane:not(.evidence) .pane-text';

/** Tells of a few words that are selected in an output, without the punctuation after them. */
export function useSelectedWords(onSelect: (words: string) => void): void {
  useEffect(() => {
    function onChange(): void {
      const selection = getSelection();
      const text = selection?.toString().trim() ?? '';
      if (text.length > LONGEST || !selection?.anchorNode?.parentElement?.closest(OUTPUT_TEXT)) return;
      const words = text.replace(/[.,;:]+$/, '');
      if (words) onSelect(words);
    }
    document.addEventListener('selectionchange', onChange);
    return () => document.removeEventListener('selectionchange', onChange);
  }, [onSelect]);
}

import { Check, CloudOff, Ellipsis } from 'lucide-react';
import { count } from '../text/format.ts';
import type { OutboxState } from '../kept/outbox.ts';

export function SavedState({ unsent, error }: OutboxState) {
  const [Icon, text] =
    unsent === 0
      ? [Check, 'Saved']
      : error
        ? [CloudOff, `${count(unsent, 'screen')} kept in this tab, not yet sent`]
        : [Ellipsis, 'Saving'];
  return (
    <span className="saved-state" data-waiting={unsent > 0 && error !== null}>
      <Icon size={15} aria-hidden /> {text}
    </span>
  );
}

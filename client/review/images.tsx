import { Badge, Button, Group, Kbd, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useRef, useState, type KeyboardEvent } from 'react';
import { ApiError, call } from '../api.ts';
import { useAction } from '../queries.ts';
import { bitmapOf } from '../shell/bitmap.ts';
import { Card } from '../shell/frame.tsx';
import { Pager } from '../shell/pager.tsx';
import { Loaded, Problem } from '../shell/status.tsx';
import { ZoomableImage } from '../shell/zoomable-image.tsx';
import { count } from '../text/format.ts';
import type { ReviewView } from './review.tsx';

const CHOICES = [
  { key: 'R', text: 'Reject', decision: 'rejected' },
  { key: 'A', text: 'Approve', decision: 'approved' },
] as const;
/** In pixels: about the viewer's caption. With more off the screen, a key only scrolls. */
const MOST_HIDDEN = 60;
const STATES = { approved: 'Approved', rejected: 'Rejected', waiting: 'Not decided' };

/** Decoded first, so that what is offered for approval is a picture and not an empty frame. */
async function loadImage(study: string, position: number) {
  const [reply] = await Promise.all([call('chartImage', { study, position }), ZoomableImage.preload()]);
  const isShown = await bitmapOf(reply.image.base64).then(
    (bitmap) => {
      bitmap.close();
      return true;
    },
    () => false,
  );
  return { ...reply, isShown };
}

export function Images({ study, images }: { study: string } & Pick<ReviewView, 'images'>) {
  const [wanted, setPosition] = useState(Math.max(images.indexOf(null), 0));
  const position = Math.min(wanted, images.length - 1);
  const query = useQuery({
    queryKey: ['chartImage', study, position, images.length],
    queryFn: () => loadImage(study, position),
    gcTime: 0,
    meta: { frozen: true },
  });
  const decide = useAction('decideImage', () => {
    const waiting = images.flatMap((decision, place) => (decision || place === position ? [] : [place]));
    setPosition(waiting.find((place) => place > position) ?? waiting[0] ?? position);
  });
  const card = useRef<HTMLDivElement>(null);
  /** Says whether it was out of sight. */
  function bringIntoView(): boolean {
    const top = (): number => card.current!.getBoundingClientRect().top;
    const before = top();
    card.current!.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    return Math.abs(top() - before) > MOST_HIDDEN;
  }
  const offered = decide.isPending ? undefined : query.data;
  function choose(decision: 'approved' | 'rejected'): void {
    if (!offered || (decision === 'approved' && !offered.isShown)) return;
    if (bringIntoView()) return;
    // The viewer is replaced with its image, and would take the focus with it.
    if (document.activeElement?.closest('figure')) card.current!.focus();
    decide.mutate({ study, image: offered.id, decision });
  }
  // A key that is held down must not run through images that nobody has looked at.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    const decision = CHOICES.find(({ key }) => key === event.key.toUpperCase())?.decision;
    if (decision && !(event.repeat || event.ctrlKey || event.metaKey || event.altKey)) choose(decision);
  }
  const left = images.filter((decision) => !decision).length;
  const label = `Image ${position + 1} of ${images.length}`;

  return (
    <div
      ref={card}
      role="presentation"
      tabIndex={-1}
      style={{ scrollMarginTop: '3.5rem' }}
      onKeyDown={onKeyDown}
      onKeyUp={({ key }) => key === 'Tab' && bringIntoView()}
    >
      <Card
        title="Images from charts"
        hint="Pixels cannot be scrubbed. Reject an image that shows a name, number, date or face: its cases are then left out."
        aside={<Pager noun="Image" total={images.length} position={position} onChange={setPosition} />}
      >
        <Group justify="space-between" gap="xs">
          <Group gap="xs" aria-live="polite">
            <Text size="sm" fw={600}>
              {label}
            </Text>
            <Badge>{STATES[images[position] ?? 'waiting']}</Badge>
            <Text size="sm" c="dimmed">
              {query.data &&
                `Patient ${query.data.patients.join(', ')}, in ${count(query.data.cases, 'case')}. `}
              {left > 0 ? `${left} to decide.` : 'All are decided.'}
            </Text>
          </Group>
          <Group gap="xs">
            {CHOICES.map(({ key, text, decision }) => (
              <Button
                key={key}
                variant="default"
                aria-keyshortcuts={key}
                aria-disabled={!offered}
                rightSection={<Kbd aria-hidden>{key}</Kbd>}
                onClick={({ detail }) => detail < 2 && choose(decision)}
              >
                {text}
              </Button>
            ))}
          </Group>
        </Group>
        <Loaded query={query}>
          {({ id, image, isShown }) =>
            isShown ? (
              <ZoomableImage key={id} image={image} label={label} />
            ) : (
              <Problem error={new ApiError('bad-input', 'This image cannot be shown.', 'Reject it.')} />
            )
          }
        </Loaded>
        <Problem error={decide.error} />
      </Card>
    </div>
  );
}

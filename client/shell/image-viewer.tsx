import './image-viewer.css';
import { ActionIcon, Modal } from '@mantine/core';
import { select } from 'd3-selection';
import { zoom, zoomIdentity } from 'd3-zoom';
import { Maximize2, RotateCcw, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { bitmapOf } from './bitmap.ts';
import { Scrollable } from './scrollable.tsx';
import { Notice } from './status.tsx';

interface ViewerProps {
  image: { base64: string };
  label: string;
}

const MOST_ZOOM = 16;
const ZOOM_STEP = 1.5;
const PAN_STEP = 40;

/** On a canvas, so that the pixels have no URL: nothing for a cache to keep or the content policy to allow. */
async function draw(canvas: HTMLCanvasElement, base64: string): Promise<void> {
  const bitmap = await bitmapOf(base64);
  [canvas.width, canvas.height] = [bitmap.width, bitmap.height];
  canvas.getContext('2d')!.drawImage(bitmap, 0, 0);
  bitmap.close();
}

function Viewport({ image, label, onEnlarge }: ViewerProps & { onEnlarge?: () => void }) {
  const { base64 } = image;
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ x, y, k }, setView] = useState(zoomIdentity);
  const [broken, setBroken] = useState<string>();
  const [behaviour] = useState(() =>
    zoom<HTMLElement, unknown>()
      .scaleExtent([1, MOST_ZOOM])
      .on('zoom', ({ transform }: { transform: typeof zoomIdentity }) => setView(transform))
      // The image covers its frame at every zoom, so it cannot be dragged out of sight.
      .constrain((view, [, [width, height]]) => {
        const within = (offset: number, size: number) => Math.min(0, Math.max(size * (1 - view.k), offset));
        return zoomIdentity.translate(within(view.x, width), within(view.y, height)).scale(view.k);
      }),
  );
  const target = () => select<HTMLElement, unknown>(frame!);
  const reset = () => behaviour.transform(target(), zoomIdentity);
  const scale = (by: number) => () => behaviour.scaleBy(target(), by);
  const pan = (right: number, down: number) => () =>
    behaviour.translateBy(target(), (-right * PAN_STEP) / k, (-down * PAN_STEP) / k);

  useEffect(() => {
    if (!frame) return undefined;
    const selection = select<HTMLElement, unknown>(frame).call(behaviour);
    behaviour.transform(selection, zoomIdentity);
    draw(canvas.current!, base64).catch(() => setBroken(base64));
    return () => void selection.on('.zoom', null);
  }, [frame, behaviour, base64]);

  // None of these is a rating key, so scores can be typed while the image has the focus.
  const keys: Record<string, (() => void) | undefined> = {
    '+': scale(ZOOM_STEP),
    '=': scale(ZOOM_STEP),
    '-': scale(1 / ZOOM_STEP),
    Home: reset,
    ArrowLeft: pan(-1, 0),
    ArrowRight: pan(1, 0),
    ArrowUp: pan(0, -1),
    ArrowDown: pan(0, 1),
  };
  function onKey(event: KeyboardEvent): void {
    const act = keys[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }
  const buttons = [
    { name: 'Zoom in (+)', Icon: ZoomIn, act: keys['+'] },
    { name: 'Zoom out (−)', Icon: ZoomOut, act: keys['-'] },
    { name: 'Reset (Home)', Icon: RotateCcw, act: reset },
    ...(onEnlarge ? [{ name: 'Larger view', Icon: Maximize2, act: onEnlarge }] : []),
  ];

  return (
    <figure className="zoomable" data-large={!onEnlarge}>
      {broken === base64 && <Notice tone="danger">This browser cannot show the image.</Notice>}
      <Scrollable
        label={`${label}${onEnlarge ? '' : ', larger'}: + and − zoom, arrows pan`}
        className="viewport"
        ref={setFrame}
        onKeyDown={onKey}
        data-autofocus={onEnlarge ? undefined : true}
        hidden={broken === base64}
      >
        <canvas ref={canvas} style={{ transform: `translate(${x}px, ${y}px) scale(${k})` }} />
      </Scrollable>
      <figcaption>
        <span>{label}</span>
        <span>{Math.round(100 * k)}%</span>
        {buttons.map(({ name, Icon, act }) => (
          <ActionIcon key={name} variant="default" aria-label={name} title={name} onClick={act}>
            <Icon size={15} aria-hidden />
          </ActionIcon>
        ))}
      </figcaption>
    </figure>
  );
}

export default function ImageViewer(props: ViewerProps) {
  const [isLarge, setLarge] = useState(false);
  return (
    <>
      <Viewport {...props} onEnlarge={() => setLarge(true)} />
      <Modal
        opened={isLarge}
        onClose={() => setLarge(false)}
        fullScreen
        title={props.label}
        closeButtonProps={{ 'aria-label': 'Close the larger view' }}
      >
        <Viewport {...props} />
      </Modal>
    </>
  );
}

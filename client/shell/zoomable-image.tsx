import { onDemand } from './on-demand.tsx';

/** Few cases have an image, so the viewer is loaded with the first one. */
export const ZoomableImage = onDemand(() => import('./image-viewer.tsx'), <p>Loading the image…</p>);

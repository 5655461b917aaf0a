import { lazy, Suspense } from 'react';

export interface ZoomableImageProps {
  image: { mediaType: string; base64: string };
  label: string;
}

const ImageViewer = lazy(() => import('./image-viewer.tsx'));

/** Few cases have an image, so the viewer is loaded with the first one. */
export const ZoomableImage = (props: ZoomableImageProps) => (
  <Suspense fallback={<p>Loading the image…</p>}>
    <ImageViewer {...props} />
  </Suspense>
);

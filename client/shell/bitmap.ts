/** Rejects where the browser cannot decode the image. */
export const bitmapOf = (base64: string): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]));

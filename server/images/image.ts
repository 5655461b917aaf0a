export interface Image {
  mediaType: 'image/png' | 'image/jpeg';
  base64: string;
}

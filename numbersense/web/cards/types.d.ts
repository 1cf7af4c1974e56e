declare global {
  /** The built script of worker/main.js. The build puts it in. */
  const CARD_WORKER_SOURCE: string;
}

export type CameraStatus = "on" | "none" | "refused";

/** What the worker is sent. It answers each with its sightings. */
export interface Look {
  picture: ImageBitmap;
  patterns: number[];
}

/** One card in one picture. Its middle and its marker's width are in pixels. */
export interface Sighting {
  pattern: number;
  /** The edge that is on top, counted clockwise from A. */
  side: number;
  x: number;
  y: number;
  size: number;
}

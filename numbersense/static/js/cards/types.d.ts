export type CameraStatus = "on" | "none" | "refused";

export interface CardPattern {
  number: number;
  pattern: number;
}

/** What the worker is sent. It answers each with its sightings. */
export interface Look {
  picture: ImageBitmap;
  cards: CardPattern[];
}

/** One card in one picture. Its middle and its marker's width are in pixels. */
export interface Sighting {
  number: number;
  /** The edge that is on top, counted clockwise from A. */
  side: number;
  x: number;
  y: number;
  size: number;
}

// What Python and the browser say to each other. ui/protocol.py has the same types for its side.

export type Attributes = Record<string, string | number | boolean>;
/** `key` tells an element from its siblings, and is not put on the page. */
export type ElementTree = [tag: string, attributes: Attributes, ...children: Tree[]];
/** One of the drawings in art/index.js. */
export type DrawingTree = [name: `@${string}`, details: object];
/** A string only ever becomes a text node. */
export type Tree = ElementTree | DrawingTree | string;

/** One sentence to say. A child's name or a numeral has the key "". */
export interface Line {
  key: string;
  values: Record<string, LineValue>;
  text: string;
  /** If it is not the frame's. */
  language?: string;
  /** The text with the marks that move its picture, if it has any. */
  marked?: string;
  /** What the built-in voice says, if that differs. */
  recorded?: string;
}
export type LineValue = string | number | Line | { parts: LineValue[]; between: LineValue };

export interface Speech {
  /** The lines' texts, joined. */
  say: string;
  lines: Line[];
  /** A BCP 47 tag. */
  language: string;
}

export interface Frame extends Speech {
  tree: Tree;
  direction: "ltr" | "rtl";
  /** The least time before the next frame, in milliseconds. */
  hold: number;
}

export type Point = [x: number, y: number];

/** A character's look. */
export interface Design {
  body?: string;
  colour: string;
  photo?: string;
  parts?: string[];
  strokes?: [pen: string, points: Point[]][];
  /** On a tile, a picture of the strokes. */
  ink?: string;
}

export interface Scene {
  revision: number;
  /** Changes when another screen takes this one's place. */
  screen: string;
  phase: string;
  /** At least one. The last stays. */
  frames: Frame[];
  /** The screen's. A frame may have another child's. */
  language: string;
  direction: "ltr" | "rtl";
  /** The languages that have a built-in voice. */
  voices: string[];
  problem: string;
  news: string;
  /** While there is a warning, or Python is busy, the browser keeps asking. */
  warning: string;
  busy: string;
  /** The news will pass, so the browser asks again. */
  brief?: boolean;
  /** It has moved without a tap: another window went on with the game, or news came or went. */
  caught_up?: boolean;
  /** Sent unasked, so it is not the answer to a tap. */
  pushed?: boolean;
  /** Designs that this view has not had yet, by id. */
  assets?: Record<string, Design>;
  /** The name of a file to save, whose bytes are in `data` as base 64. */
  download?: string;
  data?: string;
  /** In a notebook: the tap has brought up a lesson that has a notebook of its own. */
  ticket?: object;
  /** Says so, where the lesson is shown here all the same. */
  aside?: string;
}

export interface Recording {
  language: string;
  text: string;
  /** Each is Ogg Opus in base 64, with the milliseconds of quiet after it. There are none if any is missing. */
  clips: [sound: string, pause: number][];
}

/** `waiting` asks for a file's next piece. `stale` says that the tap was made on a scene that has gone. */
export type Reply = (Scene | { waiting: true } | { stale: true } | { recordings: Recording[] }) & {
  /** Every window on a notebook gets every reply. This says whose it is. */
  page?: string;
  changed?: boolean;
};

/** What a screen's inputs hold, by name. */
export type FormValues = Record<string, string | boolean>;

export interface Tap {
  /** "move", a tool's name, "hello", "refresh", "clips" or "handed-over". */
  act: string;
  value?: string;
  fields?: Record<string, string | number | boolean | Point[] | undefined>;
  /** Of the scene that was tapped. */
  revision?: number;
  /** The browser's, with a hello. */
  languages?: string[];
  /** Each language and text whose clips are wanted. */
  lines?: string[][];
}

/** Part of a file, as base 64. The tap that uses the file follows the last piece. */
export interface Piece {
  from: number;
  piece: string;
}

export type Message = Tap | Piece;
/** Carries a message to Python. `origin` is the page that this one took over from. */
export type Transport = (message: Message & { page: string; origin?: string }) => void;

/** What the host hands over at the start, because it is needed when no scene can come. */
export interface HostWords {
  offline: string;
  tooOld: string;
}

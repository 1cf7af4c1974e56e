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
  /** Present only if it differs from the frame's language. */
  language?: string;
  /** The text with the marks that move its picture, if it has any. */
  marked?: string;
  /** What the built-in voice says, if that differs. */
  recorded?: string;
}
export type LineValue = string | number | Line | { parts: LineValue[]; between: LineValue };

export interface Speech {
  /** The text of all the lines, joined. */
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
  /** Its line is said aloud only if the child asks for it, or hesitates. */
  quiet: boolean;
  /** If it is not 0, the most time before the next frame, even if the line is still being said. */
  longest: number;
}

export type Point = [x: number, y: number];

/** A character's look. */
export interface Design {
  body?: string;
  colour: string;
  photo?: string;
  parts?: string[];
  strokes?: [pen: string, points: Point[]][];
  /** A ready-made image of the strokes, which small portraits use in their place. */
  ink?: string;
}

export interface Scene {
  revision: number;
  /** Changes when another screen takes this one's place. */
  screen: string;
  phase: string;
  /** There is at least one frame, and the last stays on screen. */
  frames: Frame[];
  /** The screen's language. A frame for another child may have a different one. */
  language: string;
  direction: "ltr" | "rtl";
  /** The languages that have a built-in voice. */
  voices: string[];
  problem: string;
  news: string;
  /** While there is a warning, or Python is busy, the browser keeps asking. */
  warning: string;
  busy: string;
  /** The news is temporary, so the browser keeps asking until it has gone. */
  brief?: boolean;
  /** The scene changed without a tap: another window continued the game, or the news changed. */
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
  /** The notice to show if that lesson's notebook cannot be opened. */
  aside?: string;
}

export interface Recording {
  language: string;
  text: string;
  /** Each is Ogg Opus in base 64, with the milliseconds of quiet after it. There are none if any is missing. */
  clips: [sound: string, pause: number][];
}

/** An answer has been scored and saved. Its scene is the reply to whatever is sent next. */
export interface Verdict {
  verdict: "right" | "wrong";
  /** In a notebook the scene comes unasked. */
  follows?: boolean;
}

/** `waiting` asks for a file's next piece. `stale` says that the tap was made on a scene that has gone. */
export type Reply = (Scene | Verdict | { waiting: true } | { stale: true } | { recordings: Recording[] }) & {
  /** Every window on a notebook gets every reply. This is the id of the page that the reply is for. */
  page?: string;
  changed?: boolean;
};

/** What a screen's inputs hold, by name. */
export type FormValues = Record<string, string | boolean>;

export interface Tap {
  /** "move", a tool's name, "hello", "refresh", "clips" or "handed-over". */
  act: string;
  value?: string;
  fields?: Record<string, string | number | boolean | number[][] | undefined>;
  /** The revision of the scene that was tapped. */
  revision?: number;
  /** The browser's preferred languages, which are sent with "hello". */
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

/** Messages that the host supplies at the start, because they are needed when no scene can arrive. */
export interface HostWords {
  offline: string;
  tooOld: string;
}

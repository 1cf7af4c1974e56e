// A mat as Python sends it. The package `numbersense.pieces` makes it, and says what each part means.
import type { Mark } from "../art/picture.js";
import type { Theme } from "../art/pen.js";

/** On trays: the tray it comes from, the tray it goes to, the first place there, and the places it comes from. */
export type Move = number[];
export type Rect = [x: number, y: number, wide: number, tall: number];
export interface Spot {
  x: number;
  y: number;
}

export interface TrayDetails {
  name: string;
  pieces: string;
  face: string;
  worth: number;
  takes: "one" | "pair" | "all" | "slide";
  packs: boolean;
  colour: string;
  isClosed: boolean;
  /** How much of its place a piece fills. */
  fills: number;
  /** The trays that its pieces may go to. */
  to: number[];
  label: string;
  piece: string;
}

export interface TrayView {
  look: "" | "cell" | "spot" | "heaped";
  places: Rect[];
  areas: Rect[];
  grips: [x: number, y: number, first: number, end: number, counts: boolean][];
}

export interface View {
  width: number;
  height: number;
  marks: Mark[];
  trays: TrayView[];
  /** On a track: where its lowest number is, and the distance to the next. */
  first: [x: number, y: number, pitch: number];
}

export interface TrackDetails {
  low: number;
  high: number;
  stops: number[];
  steps: number[];
  onlyEasy: boolean;
}

export type Carry = [sources: string[], target: string, pieces: number];
export interface Step {
  ask: string;
  says: string;
  carries: Carry[];
  to: number | null;
  unit: number;
  near: number;
}

/** How the pieces give a question's answer. */
export interface Answer {
  reads: string;
  word: string;
  needsSome: string[];
  needsNone: string[];
  notYet: string;
}

/** A mat has either `trays` or a `track`. */
export interface MatDetails {
  mode: "free" | "guided" | "performed" | "play" | "still" | "done";
  key: string;
  theme: Theme;
  words: Record<string, string>;
  views: View[];
  stretches: [across: number, down: number];
  sentence: string[];
  isSecret: boolean;
  compares: "" | "sign" | "scales";
  steps: Step[];
  /** What the tutor says once the last step is taken. */
  afterwards?: string;
  trays: TrayDetails[];
  flips?: boolean;
  touches?: boolean;
  track?: TrackDetails;
  /** The numbers in a row, on a hundred square. */
  across?: number;
  ball?: string;
  namesStops?: boolean;
  /** Its moves go to Python with the answer. */
  isSent?: boolean;
  answer?: Answer | null;
  /** Its moves go to Python as they are made, and `moves` has those that Python knows. */
  isFollowed?: boolean;
  moves?: Move[];
}

/** What the hands and the keys can do to a mat's pieces. Points are in the units of its view. */
export interface Handling {
  /** Starts a gesture, if there is anything there to take hold of. */
  press(point: Spot, reach: number): Gesture | undefined;
  key(key: string, target: HTMLElement): boolean;
  /** A screen reader's click, which has an element and no point. */
  activate(element: HTMLElement): void;
}

export interface Gesture {
  drag(point: Spot): void;
  drop(point: Spot): void;
  tap(): void;
  cancel(): void;
}

/** What a mat gives the code that draws and handles its pieces. */
export interface Host<Model> {
  details: MatDetails;
  cloth: HTMLElement;
  model(): Model;
  view(): View;
  isSecret(): boolean;
  isOpen(): boolean;
  /** Whether the child has made a move, since the last step began if there are steps. */
  hasBegun(): boolean;
  /** The step that the child has been asked for. */
  step(): Step | undefined;
  make(move: Move): void;
  draw(): void;
  announce(name: string, values?: Record<string, string | number>): void;
}

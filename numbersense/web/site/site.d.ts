// What the site's three scripts are given when it is built, and what passes between the page and its worker.
import type { Message } from "../protocol.js";

export type Words = Record<
  "title" | "loading" | "firstTime" | "notFetched" | "notServed" | "stopped" | "tryAgain" | "offline" | "tooOld",
  string
> & { direction: string };

declare global {
  const SITE: {
    /** For the page: its worker's file, and its words in each language. */
    worker: string;
    words: Record<string, Words>;
    /** For both workers: what each file is called, to its name and size. */
    files: Record<string, [name: string, size: number]>;
    /** Of the Python that is loaded at the start. */
    version: string;
    libraries: string[];
    /** For the service worker: index.html. */
    page: string;
  };
}

/** Safari on one of Apple's, the installed app on any of them, or "" elsewhere. */
export type Device = "" | "iphone" | "ipad" | "mac" | "app";

export type ToWorker =
  { device: Device } | { request: Message } | { lines: string[][] } | { hasPromised: true } | { isInstalled: true };

export interface Answer {
  reply: string;
  isPushed: boolean;
  isAtHome: boolean;
  /** The adult's. */
  language: string;
  hasWritten: boolean;
  hasUnsaved: boolean;
}

export type FromWorker = { progress: number } | { failure: "notFetched" | "stopped" } | { recordings: string } | Answer;

export type Trouble = "" | "full" | "refused" | "parted";

/** The part of Emscripten's file system that is used. */
export interface Files {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  lookupPath(path: string): { node: { mode: number } };
  isFile(mode: number): boolean;
  stat(path: string): { size: number };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, data: Uint8Array, options?: { canOwn: boolean }): void;
  open(path: string, flags: string): Stream;
  close(stream: Stream): void;
  read(stream: Stream, into: Uint8Array, offset: number, length: number, position: number): number;
  write(stream: Stream, from: Uint8Array, offset: number, length: number, position?: number, canOwn?: boolean): number;
}

export interface Stream {
  node: object;
  position: number;
}

/** hosts/site/window.py */
export interface PythonWindow {
  receive(request: string): string;
  follows_others(): boolean;
  unasked(): string;
  with_warning(reply: string, trouble: Trouble): string;
  is_at_home(): boolean;
  adults_language(): string;
  note_promise(): void;
  note_device(device: Device): void;
  packs_to_say(language: string, text: string): string;
}

export interface PythonBytes {
  toJs(): Uint8Array<ArrayBuffer>;
  destroy(): void;
}

/** hosts/site/compiling.py */
export interface Compiled {
  steps(): Iterable<undefined>;
  standard_library(): PythonBytes;
  app(): PythonBytes;
}

export interface Pyodide {
  FS: Files;
  runPython(code: string): unknown;
  pyimport(name: "numbersense.hosts.site.window"): { Window(): PythonWindow };
  pyimport(name: "numbersense.hosts.site.libraries"): { fetch_on_first_use(unpack: (pack: string) => boolean): void };
  pyimport(name: "numbersense.hosts.site.compiling"): { Compiled(library: string, app: string): Compiled };
  pyimport(name: "gzip"): { decompress(data: PythonBytes): PythonBytes };
  toPy(data: Uint8Array): PythonBytes;
}

/** The part of a service worker's global scope that is used. TypeScript cannot load its types beside a page's. */
export interface ServiceScope {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  addEventListener(type: string, listener: (event: ServiceEvent) => void): void;
}

export interface ServiceEvent {
  request: Request;
  ports: MessagePort[];
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Response | Promise<Response>): void;
}

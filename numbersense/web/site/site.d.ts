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
    /** For both workers: each file's name and size, by its key. */
    files: Record<string, [name: string, size: number]>;
    /** A hash of the Python code that is loaded at the start. */
    version: string;
    /** The keys of the packs that are fetched on their first import. */
    libraries: string[];
    /** For the service worker: index.html. */
    page: string;
  };
}

/** Safari on that Apple device, "app" for the installed app on any of them, or "" elsewhere. */
export type Device = "" | "iphone" | "ipad" | "mac" | "app";

export type ToWorker =
  { device: Device } | { request: Message } | { lines: string[][] } | { isPersistent: true } | { isInstalled: true };

export interface Answer {
  reply: string;
  isPushed: boolean;
  isAtHome: boolean;
  /** The adult's language. */
  language: string;
  hasWritten: boolean;
  hasUnsaved: boolean;
}

export type FromWorker = { progress: number } | { failure: "notFetched" | "stopped" } | { recordings: string } | Answer;

export type Trouble = "" | "full" | "refused" | "parted";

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

/** The part of a service worker's global scope that is used. TypeScript cannot load its types beside a page's. */
export interface ServiceScope {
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

// The parts of anywidget that widget.js uses, and what Python sends it.
import type { View } from "./view.js";

export interface Bundle {
  script: string;
  styles: string;
}
export type Listener = (message: string | Bundle | { opening: string }) => void;
export interface Model {
  get(name: string): string;
  send(message: object): void;
  on(event: string, listener: Listener): void;
  off(event: string, listener: Listener): void;
}

declare global {
  var numbersenseBundles: Record<string, Promise<{ default: typeof View }>> | undefined;
}

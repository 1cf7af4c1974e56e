// The parts of anywidget that widget.js uses, and what Python sends it.
import type { View } from "./view/view.js";

export interface Bundle {
  script: string;
  styles: string;
}
export type Listener = (message: string | Bundle | { opening: string }) => void;
export interface Channel {
  send(message: object): void;
  on(event: string, listener: Listener): void;
  off(event: string, listener: Listener): void;
}
export interface Model extends Channel {
  get(name: "_dom_classes"): string[];
  get(name: string): string;
  set(name: string, value: unknown): void;
  save_changes(): void;
  widget_manager?: { get_model(id: string): Promise<Channel> };
}

declare global {
  var numbersenseBundles: Record<string, Promise<{ View: typeof View; sheet: HTMLStyleElement }>> | undefined;
}

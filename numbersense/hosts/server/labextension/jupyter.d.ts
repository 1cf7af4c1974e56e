// The parts of JupyterLab that the extension uses, so that it can be type-checked without JupyterLab's packages.

export interface Signal<T = unknown> {
  connect(slot: (sender: unknown, value: T) => void): void;
  disconnect(slot: (sender: unknown, value: T) => void): void;
}

export interface Widget {
  id: string;
  readonly node: HTMLElement;
  readonly title: object;
  readonly isDisposed: boolean;
  readonly disposed: Signal;
  addClass(name: string): void;
  toggleClass(name: string, on: boolean): void;
  fit(): void;
  close(): void;
  dispose(): void;
}

export interface Panel extends Widget {
  addWidget(widget: Widget): void;
}

export type Bundle = Record<string, unknown>;

export interface Output {
  readonly data: Bundle;
  readonly metadata: object;
  readonly trusted: boolean;
}

export interface Renderer extends Widget {
  renderModel(output: Output): Promise<void>;
}

export interface Renderers {
  addFactory(factory: { safe: boolean; mimeTypes: string[]; createRenderer(): Renderer }): void;
  createRenderer(mimeType: string): Renderer;
  preferredMimeType(bundle: Bundle, safe?: string): string | undefined;
}

export interface Cell extends Widget {
  readonly model: {
    readonly type: string;
    readonly sharedModel: { getId(): string; getSource(): string };
    readonly outputs?: { readonly length: number; get(index: number): Output };
  };
  inputHidden: boolean;
  outputHidden: boolean;
}

export interface Notebook extends Widget {
  readonly widgets: Cell[];
  readonly rendermime: Renderers;
  mode: string;
  scrollToItem(index: number, align: string): Promise<void>;
}

export interface LessonJson {
  metadata: { numbersense: { skills: string[] } };
}

/** Python's `Ticket`, which also says who the lesson is for. */
export interface Ticket {
  lesson: number;
}

export interface SwitchRequest {
  readonly ticket: Ticket;
  granted: Promise<boolean>;
}

export interface NotebookModel {
  readonly cells: Iterable<Cell["model"]>;
  dirty: boolean;
  readonly stateChanged: Signal;
  readonly sharedModel: { deleteCell(index: number): void; insertCell(index: number, cell: object): void };
  getMetadata(key: "numbersense"): { skills?: string[]; editable?: boolean } | undefined;
  fromJSON(notebook: LessonJson): void;
}

export interface Kernel {
  readonly status: string;
  readonly connectionStatus: string;
  commsOverSubshells?: string;
  hasComm(id: string): boolean;
  requestExecute(request: object): { readonly done: Promise<unknown> };
}

export interface SessionContext {
  readonly ready: Promise<void>;
  readonly session: { readonly kernel: Kernel | null } | null;
  readonly statusChanged: Signal<string>;
  readonly iopubMessage: Signal<{ header: { msg_type: string } }>;
  startKernel(): Promise<boolean>;
}

export interface FileModel {
  readonly name: string;
  readonly hash?: string;
  readonly last_modified: string;
}

export interface NotebookPanel extends Widget {
  readonly content: Notebook;
  readonly contentHeader: Panel;
  readonly sessionContext: SessionContext;
  readonly context: {
    readonly ready: Promise<void>;
    readonly path: string;
    readonly canSave: boolean;
    readonly model: NotebookModel;
    readonly contentsModel: FileModel;
    save(): Promise<void>;
    revert(): Promise<void>;
  };
}

export interface Notebooks {
  readonly currentWidget: NotebookPanel | null;
  readonly widgetAdded: Signal<NotebookPanel>;
  forEach(visit: (panel: NotebookPanel) => void): void;
}

export interface Dialog {
  readonly isAttached: boolean;
  reject(): void;
}

export interface Launcher {
  add(item: object): void;
}

export interface App {
  readonly started: Promise<void>;
  readonly commands: {
    addCommand(id: string, options: object): void;
    execute(id: "docmanager:open", args: object): Promise<NotebookPanel | undefined>;
    isEnabled(id: string, args?: object): boolean;
  };
  readonly shell: {
    readonly currentWidget: Widget | null;
    add(widget: Widget, area: string): void;
    activateById(id: string): void;
    collapseLeft?(): void;
  };
  readonly serviceManager: {
    readonly serverSettings: { readonly baseUrl: string };
    readonly connectionFailure: Signal;
    readonly sessions: { refreshRunning(): Promise<void> };
    readonly contents: {
      get(path: string, options: object): Promise<FileModel>;
      copy(path: string, folder: string): Promise<FileModel>;
    };
  };
}

/** What JupyterLab's own modules export, gathered in one object. */
export interface Lab {
  ILauncher?: object;
  INotebookTracker: object;
  Widget: new (options: { node: HTMLElement }) => Widget;
  Panel: new () => Panel;
  MainAreaWidget: new (options: { content: Widget }) => Widget;
  LabIcon: new (options: { name: string; svgstr: string }) => object;
  Dialog: { tracker: { readonly widgetAdded: Signal<Dialog>; forEach(visit: (dialog: Dialog) => void): void } };
  PageConfig: { getOption(name: string): string; getBaseUrl(): string };
  PathExt: { dirname(path: string): string };
  URLExt: { join(...parts: string[]): string; encodeParts(path: string): string };
  ServerConnection: { makeRequest(url: string, init: RequestInit, settings: object): Promise<Response> };
  NotebookActions: {
    readonly selectionExecuted: Signal<{ notebook: Notebook }>;
    runCells(notebook: Notebook, cells: Cell[], session: SessionContext): Promise<boolean>;
  };
}

export interface Jupyter extends Lab {
  app: App;
}

export type SharedModules = Record<string, Record<string, { loaded?: boolean; get(): Promise<() => object> }>>;

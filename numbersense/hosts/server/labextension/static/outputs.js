// A notebook's Number Sense outputs. Each shows its widget while the kernel has it, and an invitation otherwise.
// A saved output only names a widget in a kernel, so Jupyter's own renderer shows an error once that kernel has gone.
/** @import { Bundle, Cell, Jupyter, NotebookPanel, Output, Renderer } from "../jupyter.js" */
/** @import { CellRunner } from "./cell-runner.js" */
import { Invitation } from "./invitation.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const STILL = "image/svg+xml";
const SCREEN = "application/vnd.numbersense.screen";
/** Python's OUTPUT_MARK, alone or among a container's children. It is the same in every language and release. */
const OUTPUT_MARK = /(^|children=\(|, )Number Sense: /;
const OPENS_A_SCREEN =
  /\b(ns|numbersense)\.(play|today|check|practice|classroom|report|explore|course|lesson|quiz|talk|workspace|Die|Hearts|TenFrame|NumberLine|Blocks)\(/;
const POLL_MS = 500;

/** @param {Bundle} bundle */
const widgetId = (bundle) => /** @type {{ model_id?: string } | undefined} */ (bundle[WIDGET])?.model_id;

/**
 * @param {Cell["model"]} cell
 * @param {Bundle} bundle
 */
function hasOutput({ outputs }, bundle) {
  const ids = Array.from({ length: outputs?.length ?? 0 }, (_, index) => outputs && widgetId(outputs.get(index).data));
  return ids.includes(widgetId(bundle));
}

export class Outputs {
  /** @type {Set<Slot>} */
  #slots = new Set();
  /** @type {Set<string | undefined>} */
  #deadWidgetIds = new Set();
  #timer = 0;
  onChange = () => {};

  /**
   * @param {Jupyter} jupyter
   * @param {NotebookPanel} panel
   * @param {CellRunner} runner
   */
  constructor(jupyter, panel, runner) {
    this.jupyter = jupyter;
    this.panel = panel;
    this.runner = runner;
    runner.onChange = () => this.refresh();

    // Our outputs have the same MIME type as any widget, so a factory alone cannot pick them out.
    // This method sees the whole output, and each notebook has its own copy of the registry.
    const renderers = panel.content.rendermime;
    const preferred = renderers.preferredMimeType.bind(renderers);
    renderers.preferredMimeType = (bundle, safe) => (this.#isOurs(bundle) ? SCREEN : preferred(bundle, safe));
    renderers.addFactory({ safe: true, mimeTypes: [SCREEN], createRenderer: () => this.#newSlot() });

    panel.sessionContext.iopubMessage.connect((_, { header }) => {
      if (header.msg_type === "shutdown_reply") this.#forgetKernel();
    });
    panel.disposed.connect(() => clearInterval(this.#timer));
  }

  get arePlaying() {
    return this.#slots.size > 0 && [...this.#slots].every((slot) => this.isAlive(slot.id));
  }

  /** Jupyter has no signal for a widget being found again after a reload, so this polls. */
  watch() {
    this.#timer ||= window.setInterval(() => {
      const kernel = this.panel.sessionContext.session?.kernel;
      if (this.runner.state === "starting" || (kernel && kernel.connectionStatus !== "connected"))
        this.runner.checkServer();
      this.refresh();
    }, POLL_MS);
  }

  refresh() {
    for (const slot of this.#slots) slot.refresh();
    this.onChange();
  }

  /** @param {string | undefined} id */
  isAlive(id) {
    const kernel = this.panel.sessionContext.session?.kernel;
    return Boolean(
      id && !this.#deadWidgetIds.has(id) && kernel?.connectionStatus === "connected" && kernel.hasComm(id),
    );
  }

  /**
   * A lesson runs all its cells. Another notebook runs down to the pressed one, skipping any with a game in play.
   * @param {Slot} pressed
   */
  carryOn(pressed) {
    const place = this.panel.content.widgets.findIndex((cell) => cell.node.contains(pressed.box.node));
    if (place < 0) return;
    if (this.runner.lesson) return void this.runner.start(place);
    const playing = [...this.#slots].filter((slot) => this.isAlive(slot.id));
    const inPlay = (/** @type {Cell} */ cell) => playing.some((slot) => cell.node.contains(slot.box.node));
    this.runner.start(place, (cell, index) => index === place || (index < place && !inPlay(cell)));
  }

  /** @param {Bundle} bundle */
  #isOurs(bundle) {
    if (!(WIDGET in bundle)) return false;
    const text = String(bundle["text/plain"]);
    if (OUTPUT_MARK.test(text)) return true;
    // A container's text lists its children, but may be cut short before it comes to ours.
    if (!/^\w+\(children=.*…$/s.test(text)) return false;
    // The model is searched because the cell's widget may not exist yet.
    const cell = [...this.panel.context.model.cells].find((cell) => hasOutput(cell, bundle));
    return OPENS_A_SCREEN.test(cell?.sharedModel.getSource() ?? "");
  }

  /** Jupyter tidies up after restarting a kernel from this page, but not when another tab does it. */
  #forgetKernel() {
    const kernel = this.panel.sessionContext.session?.kernel;
    if (!kernel || kernel.status === "restarting" || this.#slots.size === 0) return;
    for (const slot of this.#slots) this.#deadWidgetIds.add(slot.id);
    // Otherwise, new widgets would send their taps to a subshell of the old kernel.
    kernel.commsOverSubshells = "disabled";
  }

  #newSlot() {
    const slot = new Slot(this);
    this.#slots.add(slot);
    slot.box.disposed.connect(() => this.#slots.delete(slot));
    this.watch();
    return Object.assign(slot.box, { renderModel: (/** @type {Output} */ output) => slot.render(output) });
  }
}

/** Holds one output's widget, or its invitation. */
class Slot {
  /** @type {Output | undefined} */
  #output;
  /** @type {Renderer | undefined} */
  #widget;

  /** @param {Outputs} outputs */
  constructor(outputs) {
    this.outputs = outputs;
    this.invitation = new Invitation(() => outputs.carryOn(this));
    this.box = new outputs.jupyter.Panel();
    this.box.addClass("numbersense-output");
  }

  get id() {
    return this.#output?.trusted ? widgetId(this.#output.data) : undefined;
  }

  /** @param {Output} output */
  async render(output) {
    this.#output = output;
    this.#dropWidget();
    this.refresh();
  }

  refresh() {
    if (!this.#output) return;
    if (this.outputs.isAlive(this.id)) {
      if (!this.#widget) this.#showWidget(this.#output);
      return;
    }
    this.#dropWidget();
    const { state, lesson } = this.outputs.runner;
    this.invitation.show(state, Boolean(lesson), this.#output.data[STILL]);
    if (!this.invitation.node.parentNode) this.box.node.append(this.invitation.node);
  }

  /** @param {Output} output */
  async #showWidget({ data, metadata, trusted }) {
    const widget = this.outputs.panel.content.rendermime.createRenderer(WIDGET);
    this.#widget = widget;
    // The renderer gets a copy of the data, because it blanks the widget's id when it is disposed of.
    await widget.renderModel({ data: structuredClone(data), metadata, trusted });
    if (this.#widget !== widget || this.box.isDisposed || !this.outputs.isAlive(this.id)) {
      if (this.#widget === widget) this.#widget = undefined;
      return widget.dispose();
    }
    this.invitation.node.remove();
    this.box.addWidget(widget);
  }

  #dropWidget() {
    // One that is still rendering is disposed of when it has finished.
    if (this.#widget?.node.parentNode) this.#widget.dispose();
    this.#widget = undefined;
  }
}

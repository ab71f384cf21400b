import { countIn } from "../shared/address.js";
import { BoardFrame } from "../shared/board_frame.js";
import { h, s } from "../shared/dom.js";
import { View } from "../shared/view.js";
import { button } from "../shared/widgets.js";
import { Canvas } from "./board/canvas.js";
import { Editor } from "./board/editor.js";
import { blockers, fitted, strokes } from "./board/marks.js";
import { endsOf } from "./lines.js";
import { writeMoves } from "./move_tree.js";
import { scrollToMove } from "./panels/move_list.js";
import { presetOf, startOf } from "./presets.js";
import { Sheet } from "./sheet.js";
import { startFields, startIn } from "./start.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Spot } from "../shared/plane.js" */
/** @import { MoveNode } from "./move_tree.js" */
/** @import { Board } from "./types.js" */
/** @typedef {{message: string, action?: Element, problem?: string, retry?: () => unknown}} Remark Under the board. */

/** What the two-player game and solitaire share: the sheet, its editor, and stepping through the moves. */
export class SheetView extends View {
  /** @type {Sheet} */
  sheet = new Sheet(this);
  canvas = new Canvas(this.redraw);
  /** @type {Editor | undefined} */
  editor;
  #frame = new BoardFrame(this.stage, this.canvas.paper);
  /** @type {MoveNode | undefined} The move that the list was last scrolled to. */
  #listed;

  /**
   * @param {string} name
   * @param {import("./presets.js").Preset[]} presets The first is shown if the address names no game.
   */
  constructor(name, presets) {
    super(name);
    this.presets = presets;
    this.canvas.zoomable = true;
  }

  /** @param {URLSearchParams} params */
  async open(params) {
    try {
      await this.restore(params);
    } catch (error) {
      this.reportBadLink(error);
      await this.restore(new URLSearchParams());
    }
    this.redraw();
  }

  /** @param {URLSearchParams} params */
  async restore(params) {
    const { sheet } = this;
    const wasBlank = sheet.board?.points.length === 0;
    await sheet.load(startIn(params) ?? startOf(this.presets[0]), params.get("moves") ?? "", countIn(params, "at"));
    this.adopt(params);
    this.canvas.selected = undefined;
    this.editor = params.has("edit") ? (this.editor ?? new Editor(sheet, this.canvas)) : undefined;
    this.editor?.showAll(wasBlank);
  }

  /** @type {(params: URLSearchParams) => void} Reads the rest of the game, once the sheet has its part. */
  adopt() {}

  fields() {
    const { start, root, current } = this.sheet;
    const moves = writeMoves(root, current, (node) => this.isBorrowed(node));
    return { ...startFields(start), ...moves, edit: Boolean(this.editor) };
  }

  get preset() {
    return presetOf(this.presets, this.sheet.start);
  }

  /** Who draws the user's next line. Throws a refusal if none may be drawn now. */
  author() {
    return "you";
  }

  /** @type {(node: MoveNode) => boolean} Whether another drew the move than the player who has that side now. */
  isBorrowed() {
    return false;
  }

  /** @returns {MoveNode | undefined} */
  lastToRubOut() {
    return this.sheet.current.path().at(-1);
  }

  /** @param {string} line */
  play(line) {
    return this.sheet.play(line, () => this.author());
  }

  /** @param {boolean} editing */
  edit(editing) {
    return this.inTurn(() => {
      this.canvas.selected = undefined;
      this.canvas.zoom.reset();
      this.sheet.forgive();
      this.editor = editing ? new Editor(this.sheet, this.canvas) : undefined;
      this.changed();
    });
  }

  #steps = {
    Home: () => this.sheet.root,
    ArrowLeft: () => this.sheet.current.parent,
    ArrowRight: () => this.sheet.current.children[0],
    End: () => this.sheet.current.end(),
  };

  /** @param {string} key */
  key(key) {
    const step = !this.editor && Object.entries(this.#steps).find(([name]) => name === key);
    if (step) this.sheet.go(step[1]);
    return Boolean(step) || this.canvas.zoomKey(key);
  }

  #toolbar() {
    const { sheet } = this;
    const [atStart, atEnd] = [!sheet.current.parent, sheet.current.children.length === 0];
    /** @type {(label: string, icon: import("../shared/icons.js").IconName, key: string, off: boolean) => Element} */
    const step = (label, icon, key, disabled) => button(label, () => this.key(key), { icon, look: "bare", disabled });
    const fresh = sheet.root.children.length === 0;
    return [
      h(
        "div",
        { class: "joined" },
        step("To the start", "start", "Home", atStart),
        step("Step back", "back", "ArrowLeft", atStart),
        step("Step forward", "forward", "ArrowRight", atEnd),
        step("To the end", "end", "End", atEnd),
      ),
      h("div", { class: "joined" }, this.undoButtons()),
      this.canvas.zoomButtons(),
      h(
        "div",
        { class: "row worded" },
        button("Restart", () => sheet.restart(() => sheet.start), { icon: "restart", disabled: fresh }),
        button("Edit points", () => this.edit(true), { icon: "edit" }),
      ),
    ];
  }

  /**
   * What goes under the list of moves.
   * @param {Child} more
   */
  moveButtons(more = false) {
    if (this.editor || this.sheet.root.children.length === 0) return undefined;
    const rubOut = () => this.sheet.rubOut(() => this.lastToRubOut());
    return h(
      "div",
      { class: "row" },
      button("Take back", rubOut, { look: "small", disabled: !this.lastToRubOut() }),
      more,
    );
  }

  /** Only after a step, so that the user can scroll the list in between. */
  showCurrentMove() {
    if (this.#listed !== this.sheet.current) scrollToMove(this.side);
    this.#listed = this.sheet.current;
  }

  /**
   * Draws the board with its bars, or the editor in their place.
   * @param {Board} board
   * @param {Remark & {top: Child, marks: (spots: Spot[]) => Element[][]}} game The marks are in layers, lowest first.
   */
  drawStage(board, { top, marks, ...remark }) {
    const { canvas, editor, sheet } = this;
    const { width, height } = canvas.paper;
    const play = (/** @type {string} */ line) => this.play(line);
    canvas.tool = editor?.tool() ?? { line: play, tag: play };
    if (width > 0 && editor) {
      editor.draw(board);
    } else if (width > 0) {
      const margin = (width < 480 ? 30 : 42) + (board.labels ? 20 : 0);
      const spots = fitted(board.spots, [width, height], margin).map(canvas.zoom.apply);
      const from = canvas.selected;
      const legal = from === undefined ? [] : (board.legal_moves ?? []).filter((line) => endsOf(line).includes(from));
      const layers = marks(spots).map((layer) => s("g", {}, layer));
      // A move's tag is in the last layer, and nothing may cover it.
      layers.splice(-1, 0, strokes(spots, legal, "legal"));
      canvas.draw(spots, board.labels, [...layers, ...blockers(spots, sheet.blocked)]);
    }
    this.#frame.draw({
      top: editor?.modeBar() ?? top,
      ...(editor ? { message: editor.advice } : remark),
      ...(sheet.complaint && { problem: sheet.complaint, retry: sheet.retry }),
      toolbar: editor?.toolbar(this.undoButtons(), () => this.edit(false)) ?? this.#toolbar(),
    });
  }
}

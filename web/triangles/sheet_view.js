import { countIn } from "../shared/address.js";
import { BoardFrame } from "../shared/board_frame.js";
import { h } from "../shared/dom.js";
import { View } from "../shared/view.js";
import { button } from "../shared/widgets.js";
import { Canvas } from "./board/canvas.js";
import { Editor } from "./board/editor.js";
import { blockers, fitted } from "./board/marks.js";
import { writeMoves } from "./move_tree.js";
import { presetOf, startOf } from "./presets.js";
import { Sheet } from "./sheet.js";
import { startFields, startIn } from "./start.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Spot } from "../shared/plane.js" */
/** @import { Board } from "./types.js" */

/** What the two-player game and solitaire share: the sheet, its editor, and stepping through the moves. */
export class SheetView extends View {
  sheet = new Sheet((newEntry) => this.changed(newEntry));
  canvas = new Canvas(this.redraw);
  /** @type {Editor | undefined} */
  editor;
  #frame = new BoardFrame(this.stage, this.canvas.paper);

  /**
   * @param {string} name
   * @param {import("./presets.js").Preset[]} presets The first is shown if the address names no game.
   */
  constructor(name, presets) {
    super(name);
    this.presets = presets;
  }

  /** @param {URLSearchParams} params */
  async open(params) {
    const usual = startOf(this.presets[0]);
    try {
      await this.sheet.load(startIn(params) ?? usual, params.get("moves") ?? "", countIn(params, "at"));
    } catch (error) {
      await this.sheet.load(usual);
      this.reportBadLink(error);
    }
    if (params.has("edit")) this.editor = new Editor(this.sheet, this.canvas);
    this.redraw();
  }

  fields() {
    const { start, root, current } = this.sheet;
    return { ...startFields(start), ...writeMoves(root, current), edit: Boolean(this.editor) };
  }

  get preset() {
    return presetOf(this.presets, this.sheet.start);
  }

  /** Why the user may draw no line now, if there is a reason. */
  veto() {
    return "";
  }

  /** @param {string} line */
  play(line) {
    return this.sheet.play(line, () => this.veto());
  }

  /** @type {(node: import("./move_tree.js").MoveNode) => boolean} Whether the user made the move. */
  isUsers() {
    return true;
  }

  undo() {
    return this.editor?.undo() ?? this.sheet.undo((node) => this.isUsers(node));
  }

  /** @param {boolean} editing */
  edit(editing) {
    this.canvas.selected = undefined;
    this.sheet.complaint = "";
    this.editor = editing ? new Editor(this.sheet, this.canvas) : undefined;
    this.changed();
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
    return Boolean(step);
  }

  #toolbar() {
    const { sheet } = this;
    const [atStart, atEnd] = [!sheet.current.parent, sheet.current.children.length === 0];
    /** @type {(label: string, icon: import("../shared/icons.js").IconName, key: string, off: boolean) => Element} */
    const step = (label, icon, key, disabled) => button(label, () => this.key(key), { icon, look: "bare", disabled });
    const undoable = sheet.current.path().some((node) => this.isUsers(node));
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
      h(
        "div",
        { class: "row" },
        button("Undo", () => this.undo(), { icon: "undo", disabled: !undoable }),
        button("Restart", () => sheet.restart(() => sheet.start), { icon: "restart", disabled: fresh }),
        button("Edit points", () => this.edit(true), { icon: "edit" }),
      ),
    ];
  }

  /**
   * Draws the board with its bars, or the editor in their place.
   * @param {Board} board
   * @param {{top: Child, message: string, marks: (spots: Spot[]) => Element[]}} game
   */
  drawStage(board, { top, message, marks }) {
    const { canvas, editor, sheet } = this;
    const { width, height } = canvas.paper;
    const play = (/** @type {string} */ line) => this.play(line);
    canvas.tool = editor?.tool() ?? { line: play, tag: play };
    if (width > 0 && editor) {
      editor.draw(board);
    } else if (width > 0) {
      const spots = fitted(board.spots, [width, height], (width < 480 ? 32 : 46) + (board.labels ? 20 : 0));
      canvas.draw(spots, board.labels, [...marks(spots), ...blockers(spots, sheet.blocked)]);
    }
    this.#frame.draw({
      top: editor?.modeBar() ?? top,
      message: editor?.advice ?? message,
      problem: sheet.complaint,
      toolbar: editor?.toolbar(() => this.edit(false)) ?? this.#toolbar(),
    });
  }
}

// A sentence as a table, with a row for each word. Only the rows that change are drawn again.
import { DOUBT, MARKS, featuresOf, placeOf } from "./editor_cells.js";
import { drawTree } from "./editor_tree.js";
import { afterPaint } from "./review_outbox.js";
import { $, bdi, html, keycap } from "./review_view.js";

const FILLED_AT_ONCE = Math.ceil(innerHeight / 28);

// A morphology, with what was added to the `old` one in bold, and what was removed struck out.
export function features(morph, old = morph) {
  const [before, after] = [old, morph].map(featuresOf);
  const kept = after.map(feature => html(before.includes(feature) ? "span" : "b", { "data-feature": feature }, feature));
  const removed = before.filter(feature => !after.includes(feature)).map(feature => html("del", {}, feature));
  return html("span", { class: "features", dir: "ltr" }, [...kept, ...removed].flatMap(part => [part, " "]));
}

export class WordTable {
  // Each column has a layer's `name`, and if it can be changed, a `key` and an `open`.
  constructor(columns) {
    this.columns = columns;
    const heading = ({ name, key, open }) => open ? html("button", { type: "button", "aria-keyshortcuts": key, onclick: open }, key && keycap(key), " ", name) : name;
    const headings = ["", "word", ...columns.map(heading)].map(content => html("th", { scope: "col" }, content));
    this.body = html("tbody", {});
    this.head = html("thead", {}, html("tr", {}, headings));
    this.tree = html("div", { id: "arrows" });
    $("words").replaceChildren(this.tree, html("table", {}, this.head, this.body));
  }

  show(cells, selected) {
    this.cells = cells;
    this.rows = new Map([...cells.rows.keys()].map(word => [word, html("tr", { "data-word": word })]));
    this.body.replaceChildren(...this.rows.values());
    // The rows that are out of sight are filled once the others are on the screen.
    const words = [...this.rows.keys()];
    this.update(words.filter(word => Math.abs(word - selected) < FILLED_AT_ONCE));
    afterPaint(() => this.cells === cells && this.update(words.filter(word => !this.rows.get(word).firstChild)));
    this.marked = [];
    $("words").dir = cells.screen.direction;
    $("words").hidden = false;
    this.isNew = true;
  }

  cellsOf(word) {
    const { cells } = this;
    const marks = Object.keys(MARKS).filter(mark => cells.isChanged(word, mark) || cells.isPending(word, mark)).map(mark => {
      const text = cells.isPending(word, mark) ? `${MARKS[mark]}?` : `${cells.named(mark, cells.now(word, mark))} ${MARKS[mark]}`;
      return html("span", { class: "chip weak", "data-layer": mark, dir: "ltr" }, text);
    });
    return [
      html("td", { class: "number" }, String(word)),
      html("th", { scope: "row" }, bdi(cells.screen.forms[word - 1]), marks),
      ...this.columns.map(({ name, open }) => html("td", { "data-layer": open && name, class: this.styleOf(word, name) }, this.content(word, name))),
    ];
  }

  styleOf(word, layer) {
    const { cells } = this;
    if (cells.isPending(word, layer)) return cells.sides.has(placeOf(word, layer)) ? "disputed" : "pending";
    if (cells.now(word, layer) === DOUBT) return "doubted";
    return cells.isChanged(word, layer) && cells.corpus(word, layer).length ? "changed" : undefined;
  }

  content(word, layer) {
    const { cells } = this, now = cells.now(word, layer), old = cells.corpus(word, layer);
    const shown = values => layer === "morph" && values.length === 1 && values !== DOUBT ? features(values[0], old[0]) : bdi(cells.named(layer, values));
    if (cells.isPending(word, layer)) {
      const sides = cells.sides.get(placeOf(word, layer)) ?? [];
      return sides.flatMap(({ by, values }) => [layer === "morph" && values[0] === "_" ? "none" : shown(values), " ", html("small", {}, bdi(by)), " "]);
    }
    if (now === DOUBT) return [bdi(cells.named(layer, old)), " ?"];
    if (layer === "morph" || !cells.isChanged(word, layer) || !old.length) return shown(now);
    return [html("b", {}, shown(now)), " ", html("del", {}, shown(old))];
  }

  update(words) {
    for (const word of words) this.rows.get(word)?.replaceChildren(...this.cellsOf(word));
  }

  // `faulty` are the words on a cycle, and the roots if there are several.
  drawArrows(faulty) {
    const { cells } = this, words = [...this.rows.keys()], { heads } = cells;
    const styleOf = word => faulty.includes(word) ? "faulty" : cells.isChanged(word, "head") && cells.corpus(word, "head").length ? "changed" : "";
    this.tree.hidden = !heads.some(head => head >= 0) && !this.columns.some(({ name }) => name === "head");
    this.tree.replaceChildren(drawTree(heads, words[0], words.at(-1), styleOf));
    for (const [word, row] of this.rows) row.classList.toggle("faulty", faulty.includes(word));
  }

  // The selected word, with the cell that is being asked for.
  mark(word, layer) {
    const row = this.rows.get(word), head = this.rows.get(Number(this.cells.value(word, "head")));
    if (!row.firstChild) this.update([word]);
    const cell = [...row.querySelectorAll("[data-layer]")].find(found => found.dataset.layer === layer);
    for (const [element, style] of this.marked) element.classList.remove(style);
    const arrow = this.tree.querySelector(`[data-arrow="${word}"]`);
    arrow?.parentNode.append(arrow);  // On top of those with which it shares a line.
    this.marked = [[row, "selected"], [head, "its-head"], [cell, "asked"], [arrow, "selected"]].filter(([element]) => element);
    for (const [element, style] of this.marked) element.classList.add(style);
    Object.assign(this, { row, cell });
  }

  // Sideways only for a cell that is out of sight, since that takes the tree off the screen.
  keepInView() {
    const box = $("words");
    if (this.isNew) box.scrollTo(0, 0);
    this.isNew = false;
    const { scrollLeft } = box;
    this.row.firstChild.scrollIntoView({ block: "nearest" });
    box.scrollLeft = scrollLeft;
    if (!this.cell) return;
    const cell = this.cell.getBoundingClientRect(), frame = box.getBoundingClientRect();
    if (Math.min(cell.right, frame.right) - Math.max(cell.left, frame.left) < Math.min(cell.width, frame.width / 4) - 1) {
      this.cell.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
}

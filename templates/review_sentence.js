// A whole sentence, judged in the editor. The judge changes what is wrong, and one key says that the rest is right.
import { SentenceEditor } from "./editor.js";
import { Cells, DOUBT, readCells, same, wordAndLayer, writeCells } from "./editor_cells.js";
import { faultsOf } from "./editor_tree.js";
import Kind from "./review_kind.js";
import { $, plural } from "./review_view.js";

const MOST_DESCRIBED = 6;

// What the annotators agree on is filled in. The rest is left to the adjudicator, cell by cell.
function fillFromViews(cells, views) {
  const judged = views.filter(({ verdict }) => ["right", "wrong"].includes(verdict)).map(({ by, values }) => ({ by, said: readCells(values) }));
  for (const place of new Set(judged.flatMap(({ said }) => [...said.keys()]))) {
    const [word, layer] = wordAndLayer(place), own = cells.corpus(word, layer);
    const sides = judged.map(({ by, said }) => ({ by, values: said.get(place) ?? own }));
    if (cells.rows.has(word) && !sides.every(({ values }) => same(values, sides[0].values))) cells.sides.set(place, sides);
    else if (!same(sides[0].values, own)) cells.said.set(place, sides[0].values);
  }
}

export default class Sentence extends Kind {
  style = "editing";
  setApart = "the sentence's errors";
  takesDigits = true;
  gathersChanges = true;

  constructor(given, page) {
    super(given, page);
    this.asksAtOnce = false;
    this.editor = new SentenceEditor(given, { isJudging: true, isBlind: page.blind, changed: () => this.changed() });
  }

  get picker() { return this.editor.picker; }

  isBegun() { return this.editor.history.length > 0 || Boolean(this.picker && $("value").value); }

  key(key) { return this.editor.key(key); }

  // `earlier` has the cells of the answer or the draft. The table stays as it is while those are what it shows.
  drawOwn(screen, { answer, views }) {
    const { editor } = this, about = JSON.stringify([screen.number, answer?.key, views.map(({ key }) => key)]);
    const { rows, forms } = screen;
    if (rows.length < forms.length) $("place").append(` · of its ${forms.length} words, judge ${rows[0].word} to ${rows.at(-1).word}`);
    const isSameCase = screen === editor.cells?.screen;
    if (isSameCase && (about === this.about || this.earlier?.join("\n") === this.begun().join("\n"))) return editor.select();
    const cells = new Cells(screen);
    if (!answer) fillFromViews(cells, views);
    for (const [place, values] of readCells(this.earlier ?? [])) cells.said.set(place, values);
    Object.assign(this, { about, hadDraft: Boolean(this.earlier) && this.earlier !== answer?.values, warned: false });
    editor.show(cells);
    this.showProgress();
    if (!editor.askPending()) editor.select();
  }

  leave() { this.editor.hide(); }

  changed() {
    this.warned = false;
    this.keepValues(this.editor.history.length || this.hadDraft ? this.begun() : undefined);
    this.showProgress();
  }

  takeBack() {
    const changes = this.editor.takeBack();
    if (changes) this.changed();
    return Boolean(changes);
  }

  // They go with any verdict, so that a skip or a doubt loses none of them.
  begun() { return writeCells(this.editor.cells.said); }

  keeps(answer) { return answer.values.length > 0; }

  verdictText() {
    const { cells, pending } = this.editor;
    if (pending.length) return `${plural(pending.length, "value")} to ${this.blind ? "give" : "settle"}`;
    if (this.blind) return "Done";
    return cells.differences().length ? "The rest is right" : "All is right";
  }

  showProgress() { $("right").lastChild.textContent = this.verdictText(); }

  answers() { return [{ id: "right", key: "R", text: this.editor.cells ? this.verdictText() : "", tone: "good", act: () => this.finish() }]; }

  finish() {
    const { editor } = this, { cells } = editor;
    if (editor.askPending()) return;
    const before = faultsOf(cells.screen.arcs).map(({ text }) => text);
    if (!this.warned && editor.faults.some(({ text }) => !before.includes(text))) {
      this.warned = true;
      return editor.say("Change another head, or press R again to leave it so.");
    }
    const isError = ([word, layer, values]) => values !== DOUBT && !values.some(value => cells.corpus(word, layer).includes(value));
    this.judge(this.blind ? "answered" : cells.differences().some(isError) ? "wrong" : "right", this.begun());
  }

  heading() { return "Verdict"; }

  described(screen, { verdict, values }) {
    if (this.blind) return verdict;
    const cells = new Cells(screen), changes = cells.differences(readCells(values)).map(change => cells.described(...change));
    const rest = changes.length > MOST_DESCRIBED ? [`${changes.length - MOST_DESCRIBED} more`] : [];
    return [verdict, ...changes.slice(0, MOST_DESCRIBED), ...rest].join(" · ");
  }

  tallyWord({ verdict }) { return { right: "without an error", wrong: "corrected" }[verdict] ?? verdict; }
}

// A choice between the values of two annotations. The page is never told whose each is.
// It extends the layer's own script, which still names the values, and asks for the right one where neither fits.
import { $, bdi, breakable, html, keycap } from "./review_view.js";

const BETWEEN = "; ";  // The members of a set, which is one option as a whole.
const PLACES = ["the first", "the second"];
const LONGEST_ON_BUTTON = 16;

export default Plain => class Choice extends Plain {
  constructor(given, page) {
    super(given, { ...page, accept: values => page.accept(this.isSet ? [this.asOption(values)] : values) });
    Object.assign(this, { style: this.isSet ? "choosing arcs" : "choosing", tallied: false, takesDigits: true });
  }

  optionsOn(screen) { return screen.questions[this.name].offered; }

  // Of a set its members, and of a word's morphology its features.
  partsOf(option) { return option.split(this.isSet ? BETWEEN : this.name === "morph" ? "|" : "\n"); }

  // Spelt as one of the two options, if it has the same members.
  asOption(members) {
    const same = option => [...members].sort().join() === this.partsOf(option).sort().join();
    return this.optionsOn(this.whole).find(same) ?? members.join(BETWEEN);
  }

  agrees(offered, values) { return offered.some(option => values.includes(option)); }

  listed(screen, values) { return super.listed(screen, this.isSet ? values.flatMap(value => this.partsOf(value)) : values); }

  described(screen, { verdict, values }) {
    if (!["right", "wrong"].includes(verdict)) return verdict;
    const options = this.optionsOn(screen), chosen = options.filter(option => values.includes(option));
    if (chosen.length === 2) return "both";
    if (!chosen.length) return values.length ? `neither, should be ${this.listed(screen, values)}` : "neither";
    const place = PLACES[options.indexOf(chosen[0])];
    return this.isSet ? place : `${place}, ${this.listed(screen, values)}`;
  }

  // What the two have in common stands once, below them.
  offer(screen, options) {
    const parts = options.map(option => this.partsOf(option)), shared = parts[0].filter(part => parts[1].includes(part));
    const row = (lead, own) => html("span", { class: "option" }, lead, html("span", {}, this.shown(screen, own)));
    const rows = parts.map((own, at) => row(keycap(at + 1), own.filter(part => !shared.includes(part))));
    return shared.length ? [...rows, html("span", { class: "shared" }, row(html("small", {}, "Both"), shared))] : rows;
  }

  shown(screen, parts) {
    if (!parts.length) return html("small", {}, "nothing more");
    return super.offer(screen, this.isSet ? parts : [parts.join("|")], false);
  }

  outlined(screen) { return this.pointsAtWords && !this.isSet ? this.optionsOn(screen).map(Number) : []; }

  answers(screen) {
    const options = this.optionsOn(screen), names = options.map(option => this.isSet ? "" : this.named(screen, option)[0]);
    const canBeNamed = names[0] !== names[1] && names.every(name => name.length <= LONGEST_ON_BUTTON);
    const pick = (id, at) => ({
      id, key: String(at + 1), text: canBeNamed ? bdi(breakable(names[at])) : `The ${id}`, tone: "measured",
      act: () => this.judge("right", [options[at]]),
    });
    return [
      pick("first", 0),
      pick("second", 1),
      { id: "both", key: "B", text: "Both fit", tone: "good", act: () => this.judge("right", options) },
      { id: "neither", key: "W", text: "Neither", tone: "weak", act: () => this.open(screen) },
    ];
  }

  // A set starts from the members of both, with those ticked that they share.
  open(screen) {
    this.whole = screen;
    if (!this.isSet) return super.open(screen);
    const [first, second] = this.optionsOn(screen).map(option => this.partsOf(option));
    this.earlier = this.earlier?.flatMap(option => this.partsOf(option)) ?? first.filter(part => second.includes(part));
    super.open({ ...screen, questions: { [this.name]: { offered: [...new Set([...first, ...second])], rivals: [] } } });
  }

  begin() {
    super.begin();
    $("unknown").hidden = false;
    $("unknown").lastChild.textContent = "Neither, value unknown";
    $("edit").lastChild.textContent = "Edit the first value";
  }

  // With all its members ticked, a set is not "what the corpus has".
  confirm() {
    if (this.isSet && this.ticked.size && !$("value").value.trim()) return this.accept([...this.ticked]);
    super.confirm();
  }

  candidates() { return super.candidates().filter(value => this.several || !this.offered.includes(value)); }

  remark(value) { return PLACES[this.offered.indexOf(value)] ?? super.remark(value); }
};

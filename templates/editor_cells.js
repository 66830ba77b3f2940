// A sentence's values as cells, in the strings of corpusqa/judging/grid.py. A boundary is a cell too: right or wrong.

export const DOUBT = Object.freeze(["?"]);  // Known by its identity, since a lemma may be a question mark.
export const MARKS = { token: "token boundary", sentence: "sentence boundary" };
export const RIGHT = ["right"], WRONG = ["wrong"];

export const isMark = layer => Object.hasOwn(MARKS, layer);
export const placeOf = (word, layer) => `${word} ${layer}`;
export const wordAndLayer = place => [parseInt(place), place.slice(place.indexOf(" ") + 1)];
export const same = (a, b) => (a === DOUBT) === (b === DOUBT) && a.length === b.length && a.every(value => b.includes(value));

// A map from places to their values.
export function readCells(cells) {
  const said = new Map();
  for (const cell of cells) {
    const equals = cell.indexOf("="), place = cell.slice(0, equals);
    if (equals >= 0) said.set(place, [...said.get(place) ?? [], cell.slice(equals + 1)].filter(Boolean));
    else if (cell.endsWith("?")) said.set(cell.slice(0, -1), DOUBT);
    else said.set(cell, WRONG);
  }
  return said;
}

export function writeCells(said) {
  return [...said].flatMap(([place, values]) => {
    if (values === DOUBT) return [`${place}?`];
    if (isMark(wordAndLayer(place)[1])) return same(values, WRONG) ? [place] : [];
    return values.map(value => `${place}=${value}`);
  });
}

export const featuresOf = morph => morph === "_" ? [] : morph.split(/[| ]+/);

export class Cells {
  // Blind, the screen's rows have no values, and name the cells that are `asked`.
  constructor(screen) {
    this.screen = screen;
    this.rows = new Map(screen.rows.map(row => [row.word, row]));
    this.said = new Map();
    this.sides = new Map();  // Where people differ: what each has said, as { by, values }.
  }

  corpus(word, layer) {
    if (isMark(layer)) return RIGHT;
    const head = layer === "head" && this.screen.arcs[word - 1];
    return this.rows.get(word)?.values?.[layer] ?? (head !== false && head >= 0 ? [String(head)] : []);
  }

  now(word, layer) { return this.said.get(placeOf(word, layer)) ?? this.corpus(word, layer); }

  // One value to go by, also where it is doubted.
  value(word, layer) {
    const now = this.now(word, layer);
    return (now === DOUBT ? this.corpus(word, layer) : now)[0];
  }

  isChanged(word, layer) { return !same(this.now(word, layer), this.corpus(word, layer)); }

  // It needs a value before the sentence can be judged. A word that is wrongly divided needs none.
  isPending(word, layer) {
    const place = placeOf(word, layer);
    if (this.said.has(place)) return false;
    return this.sides.has(place) || (Boolean(this.rows.get(word).asked?.includes(layer)) && !same(this.now(word, "token"), WRONG));
  }

  get heads() { return this.screen.forms.map((_, at) => Number(this.value(at + 1, "head") ?? -1)); }

  // Of some cells, those that differ from the corpus's, as [word, layer, values].
  differences(said = this.said) {
    const all = [...said].map(([place, values]) => [...wordAndLayer(place), values]);
    return all.filter(([word, layer, values]) => !same(values, this.corpus(word, layer))).sort((a, b) => a[0] - b[0]);
  }

  // A value as people read it.
  named(layer, values) {
    if (values === DOUBT) return "doubtful";
    if (layer !== "head") return values.join(" or ");
    return values.map(head => head === "0" ? "0 root" : head < 0 ? "elsewhere" : `${head} ${this.screen.forms[head - 1] ?? "(no word)"}`).join(" or ");
  }

  described(word, layer, values) {
    const [old] = this.corpus(word, layer), name = `${word} \u2068${this.screen.forms[word - 1]}\u2069`;
    if (isMark(layer)) return `${name}: ${values === DOUBT ? "doubtful" : values[0]} ${MARKS[layer]}`;
    if (layer !== "morph" || values === DOUBT || values.length !== 1 || !old) return `${name}: ${layer} \u2068${this.named(layer, values)}\u2069`;
    const [before, after] = [old, values[0]].map(featuresOf);
    const changes = [...after.filter(own => !before.includes(own)).map(own => `+${own}`), ...before.filter(own => !after.includes(own)).map(own => `−${own}`)];
    return `${name}: ${changes.join(" ") || `morph ${old}`}`;
  }
}

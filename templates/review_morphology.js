// A word's whole morphology.
import Labels, { fold, parts } from "./review_labels.js";

// The right features are mostly one or two away from the corpus's.
function nearestFirst(labels, value) {
  const own = new Set(parts(value));
  const distance = label => parts(label).reduce((sum, part) => sum + (own.has(part) ? -1 : 1), own.size);
  return labels.map(label => [distance(label), label]).sort((a, b) => a[0] - b[0]).map(([, label]) => label);
}

// One typed feature changes that feature, and keeps the word's others. Nothing if the text is not such a change.
export function completed(text, value, labels) {
  const split = features => features.split(/[|\s]+/).filter(Boolean), nameOf = feature => fold(feature.split("=")[0]);
  const typed = split(text), own = split(value);
  if (![...typed, ...own].every(feature => /.=./.test(feature))) return null;
  const known = new Map(labels.flatMap(split).map(feature => [fold(feature), feature]));
  const changes = typed.map(feature => known.get(fold(feature)) ?? feature);
  const kept = own.filter(feature => !changes.some(change => nameOf(change) === nameOf(feature)));
  if (!kept.length || changes.every(change => own.includes(change))) return null;
  const features = [...kept, ...changes].sort((a, b) => fold(a) < fold(b) ? -1 : 1).join("|");
  return { features, isKnown: typed.every(feature => known.has(fold(feature))) };
}

export default class Morphology extends Labels {
  canEdit = true;

  begin() {
    this.nearest = this.blind ? this.labels : nearestFirst(this.labels, this.offered[0]);
    super.begin();
  }

  named(screen, value) { return [value === "_" ? "no features" : value, ""]; }

  candidates() { return super.candidates(this.nearest); }

  matching(text) {
    const whole = !this.blind && text && !this.editing ? completed(text, this.offered[0], this.labels) : null;
    this.completion = whole?.isKnown ? whole.features : null;
    return whole ? [whole.features, ...super.matching(text)] : super.matching(text);
  }

  isNew(value) { return value !== this.completion && super.isNew(value); }

  remark(value) { return value === this.completion ? "keeps the other features" : super.remark(value); }
}

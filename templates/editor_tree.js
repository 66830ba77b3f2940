// The dependency tree, beside the table's rows. An arrow runs from a head's row to its dependent's.
import { cycleThrough, roots } from "./review_tree_faults.js";
import { svg } from "./review_view.js";

const ROW = 24, STEP = 11, MARGIN = 10, WIDEST = 130;

// What keeps the heads from being a tree, each as its words and a sentence.
export function faultsOf(heads) {
  const cycles = heads.map((_, at) => cycleThrough(heads, at + 1)).filter((cycle, at) => Math.min(...cycle) === at + 1);
  const faults = cycles.map(words => ({ words, text: `The heads form a cycle: ${[...words, words[0]].join(" → ")}.` }));
  const tops = roots(heads);
  return tops.length > 1 ? [...faults, { words: tops, text: `There are ${tops.length} roots: words ${tops.join(", ")}.` }] : faults;
}

// Each arc lies outside the shorter ones that it meets. Those from one head may share a line.
function levelled(arcs) {
  const placed = [];
  for (const arc of arcs.sort((a, b) => (a.to - a.from) - (b.to - b.from))) {
    const met = placed.filter(other => other.from < arc.to && arc.from < other.to);
    placed.push({ ...arc, level: Math.max(1, ...met.map(other => other.level + (other.head === arc.head ? 0 : 1))) });
  }
  return placed;
}

// The rows are those of the words `first` to `last`. `styleOf` gives the class of a word's arrow.
export function drawTree(heads, first, last, styleOf) {
  const words = Array.from({ length: last - first + 1 }, (_, at) => first + at), y = word => (word - first + .5) * ROW;
  const inside = head => Math.max(first - 1, Math.min(head, last + 1));
  const arcs = levelled(words.filter(word => heads[word - 1] > 0).map(word => {
    const head = inside(heads[word - 1]);
    return { word, head, from: Math.min(word, head), to: Math.max(word, head) };
  }));
  const levels = Math.max(1, ...arcs.map(arc => arc.level)) + 1, step = Math.min(STEP, WIDEST / levels), width = MARGIN + levels * step;
  const arrow = (word, line) => svg("path", { d: `${line} H${width - 1} m-4 -3 l4 3 l-4 3`, "data-arrow": word, class: styleOf(word) });
  const paths = arcs.map(({ word, head, level }) => {
    const x = width - MARGIN - level * step + 3, way = Math.sign(word - head), start = y(head) + 5 * way;
    return arrow(word, `M${width - 6} ${start} H${x + 4} q-4 0 -4 ${4 * way} V${y(word) - 4 * way} q0 ${4 * way} 4 ${4 * way}`);
  });
  const tops = words.filter(word => heads[word - 1] === 0).map(word => arrow(word, `M2 ${y(word) - 4} v8 m0 -4`));
  const picture = svg("svg", { viewBox: `0 0 ${width} ${words.length * ROW}`, preserveAspectRatio: "none", "aria-hidden": true }, paths, tops);
  picture.style.width = `${width}px`;
  picture.style.setProperty("--rows", words.length);
  return picture;
}

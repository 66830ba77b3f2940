// The word search. Corpus text only ever enters the page as text nodes.
"use strict";

const box = document.getElementById("word");
const entry = document.getElementById("entry");
const suggestions = document.getElementById("suggestions");
const firstSuggestions = [...suggestions.children];
let loading;

async function unpack() {
  const text = atob(document.getElementById("word-index").textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const buffer = await new Response(stream).arrayBuffer();
  const length = new DataView(buffer).getUint32(0, true);
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, length)));
  const offset = (column) => 4 + length + 4 * column * index.rows;
  index.values = index.values.map((joined) => joined.split("\0"));
  index.codes = index.values.map((_, column) => new Int32Array(buffer, offset(column), index.rows));
  index.counts = new Float32Array(buffer, offset(index.values.length), index.rows);
  index.totals = new Float64Array(index.values[0].length);
  index.codes[0].forEach((form, row) => { index.totals[form] += index.counts[row]; });
  return index;
}

// A corpus may well have the word "constructor".
const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const number = (value) => value.toLocaleString("en", { maximumFractionDigits: 1 });
const chip = (text, tone = "") => make("bdi", { className: `chip ${tone}` }, ...text.split(/(?<=\|)/).flatMap((part) => [part, make("wbr")]));
const withoutAccents = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");

function readingsOf(index, form) {
  const readings = new Map();
  index.codes[0].forEach((code, row) => {
    if (code !== form) return;
    const [pos, lemma, morph] = [1, 2, 3].map((column) => index.values[column][index.codes[column][row]]);
    const key = [pos, lemma, morph].join("\0");
    readings.set(key, { pos, lemma, morph, count: (readings.get(key)?.count ?? 0) + index.counts[row] });
  });
  return [...readings.values()].sort((a, b) => b.count - a.count);
}

function line(label, left, word, right, sentence) {
  const text = make("p", { dir: "auto" }, left, make("mark", {}, word), right, " ", make("small", {}, make("bdi", {}, sentence)));
  return make("div", { className: "example" }, label, text);
}

function readingsTable(index, readings) {
  const has = (layer) => readings.some((reading) => reading[layer]);
  const columns = [["pos", "Part of speech"], ["lemma", "Lemma"], ["morph", "Morphology"]].filter(([layer]) => has(layer));
  const head = make("tr", {}, ...columns.map(([, name]) => make("th", {}, name)), make("th", { className: "n" }, "Words"));
  const rows = readings.slice(0, 40).map((reading) => make("tr", {},
    ...columns.map(([layer]) => make("td", {}, layer === "lemma" ? make("bdi", { className: "word" }, reading.lemma) : chip(reading[layer] || "–"),
      " ", make("small", {}, (layer === "pos" && own(index.names, reading.pos)) || ""))),
    make("td", { className: "n" }, number(reading.count))));
  return make("div", { className: "scroll" }, make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows)));
}

function reliability(index, word, readings) {
  const { outcomes, wrong } = own(index.judged, word) ?? { outcomes: {}, wrong: [] };
  const parts = [make("h4", {}, "What is known of its reliability")];
  for (const [layer, found] of Object.entries(outcomes)) {
    const counts = Object.keys(found).sort().map((outcome) => `${number(found[outcome])} ${outcome}`);
    const cases = Object.values(found).reduce((sum, each) => sum + each);
    parts.push(make("p", {}, `Its ${layer} was judged: ${counts.join(", ")}.`, cases < 10 ? " That is too few to rely on." : ""));
  }
  if (parts.length === 1) parts.push(make("p", {}, "No case of this word has been judged."));
  for (const tag of new Set(readings.map((reading) => reading.pos))) {
    const figure = own(index.reliability.pos?.labels, tag);
    if (figure) parts.push(make("p", {}, "Over the whole corpus, the tag ", chip(tag), " is right for ", chip(figure[0], figure[2]), ` of the words that have it (${figure[1]}).`));
  }
  return [...parts, ...wrong.map(([offered, accepted, ...text]) => line(make("span", {}, chip(offered, "weak"), " → ", chip(accepted || "?", "good")), ...text))];
}

function describe(index, form) {
  const word = index.values[0][form];
  const readings = readingsOf(index, form);
  const examples = (own(index.examples, word) ?? []).slice(0, 6).map(([pos, ...text]) => line(chip(pos || "–"), ...text));
  const total = Math.round(index.totals[form]);
  return [
    make("h3", {}, make("bdi", {}, word)),
    make("p", { className: "aside" }, `${number(total)} ${total === 1 ? "occurrence" : "occurrences"}, ${readings.length === 1 ? "with one analysis" : `with ${readings.length} analyses`}.`),
    readingsTable(index, readings),
    ...reliability(index, word, readings),
    ...(examples.length ? [make("h4", {}, "Examples"), ...examples] : []),
  ];
}

async function lookUp() {
  const index = await (loading ??= unpack());
  const word = box.value.trim().toLowerCase().normalize("NFC");
  if (!word) {
    entry.replaceChildren();
    suggestions.replaceChildren(...firstSuggestions);
    return;
  }
  const forms = index.values[0];
  const form = forms.indexOf(word);
  const start = withoutAccents(word);
  index.plain ??= withoutAccents(forms.join("\0")).split("\0");
  const similar = [];
  index.plain.forEach((each, at) => { if (at !== form && each.startsWith(start)) similar.push(at); });
  similar.sort((a, b) => (index.plain[b] === start) - (index.plain[a] === start) || index.totals[b] - index.totals[a]);
  suggestions.replaceChildren(...similar.slice(0, 8).map((at) => make("button", { className: "form", dir: "auto" }, forms[at])));
  const absent = index.rarer ? ` is not in the corpus, or occurs at most ${number(index.rarer)} times: so rare a form is left out of this page.` : " is not in the corpus.";
  entry.replaceChildren(...(form < 0 ? [make("p", {}, make("bdi", { className: "word" }, word), absent)] : describe(index, form)));
}

box.addEventListener("focus", () => { loading ??= unpack(); });
box.addEventListener("input", lookUp);
addEventListener("click", async (event) => {
  if (!event.target.matches("button.form")) return;
  box.value = event.target.textContent;
  await lookUp();
  document.getElementById("lookup").scrollIntoView();
});

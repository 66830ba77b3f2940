// One sentence of the corpus in the editor. Each change is sent at once, and waits in the browser until it is on disk.
import { SentenceEditor } from "./editor.js";
import { Cells, DOUBT, RIGHT, isMark, placeOf, readCells, same, writeCells } from "./editor_cells.js";
import { listen } from "./review_keys.js";
import { Outbox, ask } from "./review_outbox.js";
import { isShutOut, say } from "./review_status.js";
import { $, bdi, html, plural, showNeighbours, showTree } from "./review_view.js";

const RETRY_MS = 2000;
const place = Object.fromEntries(new URLSearchParams(location.search));
const isHere = entry => entry.case === place.case && entry.word === place.word;
let editor, outbox, failure;
let last;  // The edit that a note goes with.
let isLeaving = false, isWarned = false;

// `shown` lets a page that is opened again show what still waits.
function send(entry) {
  isLeaving = isWarned = false;
  outbox.add({ ...place, ...entry, shown: writeCells(editor.cells.said) });
  showStatus();
}

function changed(changes) {
  const { cells } = editor;
  if (changes.some(([, layer, , values]) => isMark(layer) && same(values, RIGHT))) {
    editor.takeBack();
    return editor.say("To remove the mark, take back its edit in the list.");
  }
  const asked = changes.map(([word, layer, before, values]) => {
    const sides = cells.sides.get(placeOf(word, layer)) ?? [];
    const seen = [...(before === DOUBT ? [] : before) ?? cells.corpus(word, layer), ...sides.flatMap(side => side.values)];
    return { word, layer, value: values === DOUBT || isMark(layer) ? null : values[0], seen };
  });
  if (last) $("note").value = "";
  last = { changes: asked, note: $("note").value };
  say("refused", "");
  send(last);
}

// Edits are never altered, so the last one is taken back and made again with its note.
function noted() {
  if (!last || last.note === $("note").value) return;
  last = { ...last, note: $("note").value };
  send({ undo: true });
  send(last);
}

function undo(which = {}) {
  if (which.number) editor.history.length = 0;
  else editor.takeBack();
  last = undefined;  // Its note stays in the field, for the next change.
  send({ undo: true, ...which });
}

function showStanding({ cells, sides, edits }, said = cells) {
  editor.refresh(readCells(said), new Map(Object.entries(sides)));
  $("edits").replaceChildren(...edits.map(({ number, by, why, note, changes, obstacles }) => html("li", {},
    changes.join(" · "), " ", html("span", { class: "aside" }, "by ", bdi(by), why && [" (", bdi(why), ")"], note && [" “", bdi(note), "”"]), " ",
    obstacles.length > 0 && html("strong", {}, `Not applied: ${obstacles.join("; ")}. `),
    number && html("button", { type: "button", onclick: () => undo({ number }) }, "Take back"))));
  $("edits").scrollTop = $("edits").scrollHeight;
}

// The server's word holds once it has heard all that was done here.
function saved(standing) {
  const [answered, ...later] = outbox.waiting;
  if (isHere(answered) && !later.some(isHere)) showStanding(standing);
}

async function refused(entry, reason) {
  say("refused", `An edit was not saved. ${reason}`);
  isLeaving = false;
  if (!isHere(entry)) return;
  editor.history.length = 0;
  last = undefined;
  const fresh = await opening();
  if (fresh && !outbox.waiting.some(isHere)) showStanding(fresh.standing);
}

function showStatus() {
  const trouble = outbox?.failure ?? failure, waiting = outbox?.waiting.length ?? 0;
  const cause = trouble?.message || "The server is not answering. Start corpusqa again, or ask whoever runs it.";
  const kept = outbox?.shelf.works ? "If you close this page, that happens when you next edit here" : "Do not close this page";
  const fate = isShutOut(trouble) ? "could not be saved" : `will be saved when the server is back. ${kept}`;
  say("trouble", trouble ? [cause, waiting && `${plural(waiting, "edit")} ${fate}.`].filter(Boolean).join(" ") : "");
  $("saving").textContent = !editor ? "" : waiting ? trouble ? `${waiting} not saved` : "Saving…" : "✓ Saved";
  $("saving").classList.toggle("waiting", Boolean(waiting && trouble));
  $("dock").hidden = !editor || isShutOut(trouble);
  if (isLeaving && !waiting) goBack();
}

function leave() {
  const left = !last && $("note").value.trim() ? "A note is saved only with a change, which may be to mark a value as doubtful."
    : editor.faults.length && editor.history.length ? "Change another head." : "";
  if (left && !isWarned) {
    isWarned = true;
    return editor.say(`${left} To leave all the same, press Esc again.`);
  }
  isLeaving = true;
  showStatus();
}

function goBack() {
  isLeaving = false;
  if (history.length > 1 && document.referrer) history.back();
  else $("home").click();
}

function cancel() {
  editor.picker?.close();
  editor.select();
}

async function opening() {
  let fresh;
  try {
    fresh = await ask(`sentence${location.search}`);
    failure = null;
  } catch (error) {
    failure = error;
  }
  showStatus();
  return fresh;
}

async function start() {
  const fresh = await opening();
  if (!fresh) return [0, 503].includes(failure.status) && setTimeout(start, RETRY_MS);
  const { screen, standing } = fresh;
  editor = new SentenceEditor(fresh.columns, { isJudging: false, changed });
  outbox = new Outbox(`${document.body.dataset.outbox} edits`, "save", { changed: showStatus, refused, saved });
  $("case").hidden = false;
  $("place").replaceChildren("Sentence ", bdi(screen.sentence));
  $("drawing").hidden = !screen.tree;
  if (screen.tree) showTree({ ...screen, word: 0 });
  showNeighbours(screen, 1);
  editor.show(new Cells(screen), screen.word);
  showStanding(standing, outbox.waiting.findLast(isHere)?.shown);
  showStatus();
  editor.select();
  $("note").onblur = noted;
  $("done").onclick = leave;
  $("undo").onclick = () => undo();
  $("cancel").onclick = cancel;
  listen({ asking: () => editor.picker, escape: () => editor.picker ? cancel() : leave(), own: key => editor.key(key) });
  addEventListener("beforeunload", event => {
    noted();
    if (outbox.waiting.length) event.preventDefault();
  });
  outbox.flush();
}

start();

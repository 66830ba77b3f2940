// One person's way through a sample. An item is one layer of one word; a screen shows all the items of a word.

import choiceOf from "./review_choice.js";
import { GROUP_NOTE, groupPanel } from "./review_group.js";
import { listen } from "./review_keys.js";
import { Outbox, Shelf, afterPaint, ask, newKey } from "./review_outbox.js";
import * as status from "./review_status.js";
import { Stopwatch } from "./review_stopwatch.js";
import * as view from "./review_view.js";

const { $, plural } = view, { isJudged, needsWork, say } = status;
const AHEAD = 30, BATCH = 5, PULSE_MS = 2000, GLANCE_MS = 400;
const screens = new Map(), settings = new Shelf("settings");
const shown = { tree: settings.get("tree") ?? true, context: settings.get("context") ?? false };
let state, layers, outbox, drafts, stopwatch, failure;
let items = [], at = 0;  // The item on the screen, or one past the last.
let seen = "";  // The key of the answer that it had when it was put there, which a verdict is meant to replace.
let draft = { cause: "", note: "" };  // What goes with its next verdict. It may have `values` that were begun.
let work, readGuidelines;  // What this person has read is shared with the list of work.
let together = new Set();  // The keys of the last verdicts that were given to a group, which one Undo takes back.
let fetching = false, pulsing = false;

const trouble = () => outbox?.failure ?? failure;
const item = () => items[at];
const screen = () => status.isShutOut(trouble()) ? undefined : screens.get(item()?.number);
const layer = () => layers.get(item().layer);  // A Kind.
const asking = () => [...layers.values()].find(kind => kind.picker)?.picker;
const nameOf = ({ number, layer }) => `${number} ${layer}`;
const find = wanted => items.findIndex(task => task.number === wanted.number && task.layer === wanted.layer);
const screenItems = () => items.slice(Math.max(at - layers.size, 0), at + layers.size).filter(task => task.number === item().number);
const isBusy = () => $("dock").ariaBusy === "true";
const setBusy = busy => { $("dock").ariaBusy = String(busy); };

// Items that the page has keep their order, and new ones go to the end.
function adopt(fresh, current) {
  const known = new Map(items.map(task => [nameOf(task), task])), places = new Map(items.map((task, place) => [task.number, place]));
  const place = task => places.get(task.number) ?? known.size;
  state = fresh;
  items = state.items.map(task => Object.assign(known.get(nameOf(task)) ?? {}, task)).sort((a, b) => place(a) - place(b));
  for (const task of items) task.isUnconfirmed = isJudged(task) && layers.get(task.layer).gathersChanges && Boolean(drafts.get(nameOf(task))?.values);
  for (const entry of outbox.waiting) if (find(entry) >= 0) items[find(entry)].answer = entry;
  bringForward(state.next, current);
  $("rules").textContent = state.guidelines || "This audit has no guidelines of its own.";
  say("guidance", !state.guidelines || readGuidelines === state.guidelines ? "" : "The guidelines have changed.");
}

// Suspects are ranked anew after each judgement. The word on the screen stays there, behind those that were reached.
function bringForward(numbers, current) {
  if (numbers.length) {
    const ranks = new Map(numbers.map((number, rank) => [number, rank]));
    const reached = new Set([current, ...items.filter(task => task.answer)].map(task => task?.number));
    const place = task => reached.has(task.number) ? -1 : ranks.get(task.number) ?? numbers.length;
    items.sort((a, b) => place(a) - place(b));
  }
  at = items.includes(current) ? items.indexOf(current) : items.length;
}

// Takes in what has happened elsewhere: a top-up, another team, a new disagreement, a verdict in another tab.
function follow(fresh) {
  const current = item(), look = () => JSON.stringify([current?.answer?.key, current?.views, current?.conflicts]);
  const before = look(), hadAnswer = Boolean(current?.answer), count = items.length;
  const isBegun = screen() && (layer().isBegun() || drafts.get(nameOf(current)) || document.activeElement === $("note"));
  adopt(fresh, current);
  if (items.length > count) say("news", `${plural(items.length - count, state.adjudicating ? "more disagreement" : "more case")} for you.`);
  if (current && !items.includes(current)) moveUnasked(unreached(0), `Case ${current.number} is no longer yours to judge.`);
  else if (look() === before || isBegun) drawStatus();
  else if (current.answer && !hadAnswer) moveUnasked(unreached(at), `Case ${current.number} has been judged on another page.`);
  else moveUnasked(at, "");
  fetchAhead();
}

// A key that was on its way must not judge what has just appeared.
function moveUnasked(to, reason) {
  setBusy(true);
  setTimeout(() => setBusy(false), GLANCE_MS);
  if (reason) say("news", reason);
  go(to);
}

// The first item from `start` on that has not been reached, or else the first of all.
function unreached(start) {
  for (const from of [start, 0]) for (let place = from; place < items.length; place++) if (!items[place].answer) return place;
  return items.length;
}

function go(to) {
  asking()?.close();
  for (const kind of layers.values()) kind.leave();
  at = Math.max(0, Math.min(to, items.length));
  const { cause = "", note = "", values } = { ...item()?.answer, values: undefined, ...item() && drafts.get(nameOf(item())) };
  draft = { cause, note, values };
  seen = item()?.answer?.key ?? "";
  draw();
  if (screen()) afterPaint(fetchAhead);
  else fetchAhead();
}

async function fetchAhead() {
  if (fetching) return;
  const near = [...items.slice(at, at + AHEAD * layers.size), ...items.slice(Math.max(at - 3 * layers.size, 0), at)];
  const wanted = [...new Set(near.map(task => task.number))].filter(number => !screens.has(number)).slice(0, screen() ? BATCH : 1);
  if (!wanted.length) return;
  fetching = true;
  const reply = await attempt(() => ask(`screens?numbers=${wanted}`));
  fetching = false;
  if (reply?.setup !== state.setup) return;
  for (const fetched of reply.screens) screens.set(fetched.number, fetched);
  drawStatus();
  fetchAhead();
}

async function attempt(request) {
  let reply;
  try {
    reply = await request();
    failure = null;
  } catch (error) {
    failure = error;
  }
  drawStatus();
  return reply;
}

function record(task, { verdict, values, cause = "", note = "" }, seconds) {
  const { number, layer, id } = task, replaces = task === item() ? seen : task.answer?.key ?? "";
  task.answer = outbox.add({ number, layer, id, blind: state.blind, chosen: true, verdict, values, cause, note, replaces, seconds });
  Object.assign(task, { conflicts: [], isUnconfirmed: false });
  if (task === item()) seen = task.answer.key;
  drafts.remove(nameOf(task));
}

function judge(verdict, values = [], { alsoRight = [], ...remarks } = {}) {
  if (isBusy() || !screen()) return;
  const judged = item(), revisited = Boolean(judged.answer) && needsWork(judged);
  const seconds = stopwatch.take(judged.number) / (1 + alsoRight.length);
  record(judged, { ...draft, ...remarks, verdict, values }, seconds);
  for (const task of alsoRight) record(task, { ...drafts.get(nameOf(task)), verdict: "right", values: [] }, seconds);
  say("refused", "");
  say("news", "");
  tell(view.bdi($("form").textContent), `: ${layer().described(screen(), judged.answer)}`);
  goOn(revisited);
}

// The suspects like this one that are this person's to judge, and not begun.
function likeCases() {
  const { layer } = item(), { like = [] } = screen().questions[layer];
  if (!like.length || state.adjudicating) return [];
  const open = new Map(items.filter(task => task.layer === layer && !task.answer && !drafts.get(nameOf(task))).map(task => [task.number, task]));
  return like.filter(({ number }) => open.has(number)).map(member => ({ ...member, task: open.get(member.number) }));
}

function judgeGroup(verdict, ticked) {
  if (isBusy() || !screen()) return;
  const own = { task: item(), correction: screen().questions[item().layer].doubt.correction };
  const members = [own, ...ticked.filter(({ task }) => !task.answer)], seconds = stopwatch.take(own.task.number) / members.length;
  for (const { task, correction } of members) {
    const { cause, note } = task === own.task ? draft : {};
    record(task, { verdict, values: verdict === "wrong" ? correction : [], cause, note: note || GROUP_NOTE }, seconds);
  }
  together = new Set(members.map(({ task }) => task.answer.key));
  say("refused", "");
  say("news", "");
  tell(`${plural(members.length, "word")}: ${verdict === "wrong" ? "changed as suggested" : "kept"}`);
  goOn(false);
}

function goOn(revisited) {
  const sameWord = screenItems().find(task => !task.answer), next = sameWord ? items.indexOf(sameWord) : unreached(at);
  const left = revisited && next === items.length ? items.findIndex((task, place) => place > at && needsWork(task)) : -1;
  go(left >= 0 ? left : next);
}

function accept(values) {
  const { offered } = screen().questions[item().layer];
  judge(state.blind ? "answered" : layer().agrees(offered, values) ? "right" : "wrong", values);
}

function skip() {
  if (!isJudged(item())) return judge("skipped", layer().begun());
  say("news", `Case ${item().number} keeps its verdict: ${layer().described(screen(), item().answer)}. To change it, judge the case again.`);
  goOn(false);
}

// The cause is part of the verdict that is adopted, since it decides whether the case counts.
function adoptView({ verdict, values, cause }) {
  judge(verdict, values, { cause: item().answer ? cause : draft.cause || cause });
}

// A draft waits for the verdict. On a case that has one, the cause and the note are saved once they are `final`.
function keepDraft(final) {
  if (!screen()) return;
  const task = item(), { answer } = task, { values } = draft;
  const isSaved = (answer?.cause ?? "") === draft.cause && (answer?.note ?? "") === draft.note;
  const saves = final && !isSaved && answer?.key === seen && !task.conflicts.length;
  if (saves) record(task, { ...draft, verdict: answer.verdict, values: answer.values }, stopwatch.take(task.number));
  if ((isSaved || saves) && !values) drafts.remove(nameOf(task));
  else drafts.put(nameOf(task), draft);
  task.isUnconfirmed = isJudged(task) && layer().gathersChanges && Boolean(values);
  drawStatus();
}

function keepValues(values) {
  draft.values = values;
  keepDraft(false);
}

async function undo() {
  if (isBusy() || (screen() && layer().takeBack())) return;
  if (trouble()) return say("refused", "Undo needs the server. You can go back with ← and judge the case again.");
  setBusy(true);
  // Never wait for a server that has gone: an undo that comes much later would take back the wrong judgement.
  await Promise.race([outbox.flush(), new Promise(resolve => setTimeout(resolve, PULSE_MS))]);
  const undoOne = () => attempt(() => ask("undo", { key: newKey() }));
  let reply = outbox.waiting.length ? null : await undoOne(), times = 1;
  for (; together.has(reply?.undone?.key) && reply.state.items.some(task => together.has(task.answer?.key)); times++) reply = await undoOne();
  setBusy(false);
  if (!reply) return say("refused", "The server did not confirm the undo. When it is back, this page shows how things stand.");
  const { undone } = reply;
  if (undone?.note === GROUP_NOTE) Object.assign(undone, { note: "", values: [] });  // Nobody typed these.
  adopt(reply.state, item());
  tell(times > 1 ? `Took back your verdict on ${plural(times, "word")}.` : undone ? "Took back your last judgement." : "There is nothing to undo.");
  if (undone && find(undone) >= 0) {
    at = find(undone);
    if (!isJudged(item())) giveBack(undone);
    else if (undone.note !== item().answer.note && undone.note) say("news", `Your earlier verdict holds again. The one taken back had the note “${undone.note}”.`);
  }
  go(at);
}

// What was typed for a judgement that does not stand waits for the case's next verdict.
function giveBack({ number, layer, verdict, values, cause, note }) {
  const begun = layers.get(layer)?.keeps({ verdict, values }) ? values : undefined;
  if (cause || note || begun) drafts.put(nameOf({ number, layer }), { cause, note, values: begun });
}

function refused(entry, reason) {
  say("refused", `Case ${entry.number} was not saved. ${reason} It will come up again.`);
  giveBack(entry);
  const place = find(entry);
  if (place < 0) return;
  items[place].answer = null;
  state.revision = null;  // An earlier judgement may stand.
  if (!item()) go(place);
}

function saved(reply) {
  if (state.revision) state.revision.rows++;  // Or the page would take its own judgement for news.
  bringForward(reply.next, item());
  if (reply.next.length) fetchAhead();
  if (!reply.holds) outbox.flush().then(pulse);
}

function tell(...message) { $("last").replaceChildren(...message); }

function draw() {
  asking()?.close();
  $("causes").hidden = true;
  $("asked").hidden = $("case").hidden = $("judging").hidden = !screen();
  $("end").hidden = Boolean(screen());
  $("back").disabled = at === 0;
  $("forward").disabled = !item();
  $("mend").hidden = !screen() || !state.editable;
  stopwatch.switchTo(screen()?.number, screen()?.pause);
  if (screen()) drawCase();
  drawStatus();
  if (!screen()) return;
  speak([$("form"), $("questions").querySelector("[aria-current=true]"), $("views"), $("sentence")]);
  // Last, since both measure the page, and it should be laid out once.
  if (layer().asksAtOnce) layer().open(screen());
  layer().drawOwn(screen(), item());
  view.bringWordIntoView();
}

function drawCase() {
  const current = screen(), siblings = screenItems(), { answer } = item();
  layer().earlier = draft.values ?? (answer && layer().keeps(answer) ? answer.values : undefined);
  view.showHeading(current, [...layers.values()].filter(kind => !siblings.some(asked => asked.layer === kind.name)));
  $("questions").replaceChildren(...siblings.map(task =>
    view.questionRow(current, layers.get(task.layer), task.answer, task === item(), () => go(items.indexOf(task)), current.tree && shown.tree)));
  drawViews(current);
  view.showDoubt(current, current.questions[item().layer].doubt, groupPanel(current, item().layer, likeCases(), judgeGroup));
  document.body.classList.toggle("with-context", shown.context);
  $("place").replaceChildren(`Case ${current.number} · sentence `, view.bdi(current.sentence));
  drawAnswers(current, siblings);
  document.body.classList.toggle("heads", layer().pointsAtWords);
  view.showSentence(current, layer().outlined(current));
  view.showNeighbours(current, shown.context ? Infinity : 1);
  $("drawing").hidden = !current.tree || !shown.tree;
  $("tree").hidden = !current.tree;
  $("remark").textContent = $("drawing").hidden ? "" : current.tree.remark;
  if (!$("drawing").hidden) view.showTree(current);
  for (const name in shown) $(name).setAttribute("aria-pressed", shown[name]);
  $("note").value = draft.note;
  drawCause();
}

// What the annotators said, for an adjudicator, and the two sides of a conflict. Each can be chosen.
function drawViews(current) {
  const { views, conflicts, answer } = item();
  const sides = conflicts.length ? [...answer ? [{ ...answer, by: "Saved first, and counts now" }] : [], ...conflicts.map(said => ({ ...said, by: "Came later, and was set aside" }))] : [];
  const cards = [
    ...views.map(said => ({ said, onclick: said.verdict === "skipped" ? undefined : () => adoptView(said) })),
    ...sides.map(said => ({ said, onclick: () => judge(said.verdict, said.values, { cause: said.cause, note: said.note }) })),
  ];
  $("views").replaceChildren(...cards.map(({ said, onclick }, place) => view.viewCard(current, layer(), said, place, onclick)));
}

function drawAnswers(current, siblings) {
  const others = siblings.filter(task => task !== item() && !task.answer), [first, ...rest] = layer().answers(current);
  view.showAnswers([
    first,
    first && siblings.length > 1 && { id: "all", key: "A", text: "All are right", tone: "good", act: () => judge("right", [], { alsoRight: others }) },
    ...rest,
    { id: "doubtful", key: "D", text: "Doubtful", tone: "likely", act: () => judge("doubtful", layer().begun()) },
    !state.adjudicating && { id: "skipped", key: "S", text: "Skip", tone: "few", act: skip },
  ].filter(Boolean));
}

function drawCause() {
  view.showCause(state, layer(), draft.cause, cause => {
    draft.cause = cause;
    $("causes").hidden = true;
    $("reading").focus();
    keepDraft(true);
    drawCause();
  });
}

function drawStatus() {
  status.showTrouble(trouble(), outbox);
  if (!state) return;
  if ($("case").hidden === Boolean(screen())) return draw();  // The case has come, or the link has been revoked.
  const connection = { failure: trouble(), waiting: outbox.waiting.length };
  status.showProgress(state, items, connection);
  $("dock").hidden = status.isShutOut(trouble());
  if (screen()) return;
  if (item() && !status.isShutOut(trouble())) status.showWaiting();
  else status.showEnd(state, items, connection, task => layers.get(task.layer).tallyWord(task.answer));
  speak([$("ending"), $("tally")]);
}

// For screen readers, which would read an unchanged text again if it were set again.
function speak(parts) {
  const text = [$("last"), ...parts].map(part => part.textContent).filter(Boolean).join(". ");
  if ($("spoken").textContent !== text) $("spoken").textContent = text;
}

function step(way) {
  let to = at + way;
  while (items[to] && items[to].number === item()?.number) to += way;
  while (way < 0 && to > 0 && items[to - 1].number === items[to].number) to--;
  go(to);
}

function changeLayer(key) {
  const way = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (!way || screenItems().length < 2) return false;
  if (items[at + way]?.number === item().number) go(at + way);
  return true;
}

function toggle(name) {
  settings.put(name, shown[name] = !shown[name]);
  draw();
}

function cancel() {
  draw();
  asking()?.setTyping(false);
}

function clickWord(event) {
  const word = event.target.closest("[data-word]")?.dataset.word;
  if (!word || !layer().pointsAtWords || !getSelection().isCollapsed) return;
  if (asking()) return layer().clicked(word);
  layer().open(screen());  // A stray click judges nothing: Enter confirms it.
  layer().propose(word);
}

// The editor has a page of its own, from which the browser's history leads back to this case.
async function mend() {
  const task = item();
  await Promise.race([outbox.flush(), new Promise(resolve => setTimeout(resolve, PULSE_MS))]);
  if (trouble() || outbox.waiting.length) return say("refused", "The editor needs the server. For now, write a note.");
  history.replaceState({ number: task.number, layer: task.layer }, "");
  location.assign(`edit/?case=${task.number}`);
}

function showGuidelines() {
  work.put("guidelines", readGuidelines = state.guidelines);
  say("guidance", "");
  $("guidelines").showModal();
}

function wire() {
  const actions = {
    cancel,
    cause: () => { $("causes").hidden = !$("causes").hidden; drawCause(); },
    back: () => step(-1), forward: () => step(1), undo, mend, resume: () => go(items.findIndex(needsWork)),
    context: () => toggle("context"), tree: () => toggle("tree"), guide: showGuidelines, reread: showGuidelines,
    download: () => status.downloadWaiting(state, outbox.waiting), choose: () => go(items.findIndex(task => task.conflicts.length)),
    revisit: () => go(items.findIndex(task => task.isUnconfirmed)),
  };
  for (const [id, action] of Object.entries(actions)) $(id).onclick = action;
  for (const id of ["sentence", "drawing"]) $(id).addEventListener("click", clickWord);
  $("note").oninput = () => { draft.note = $("note").value; keepDraft(false); };
  $("note").onblur = () => keepDraft(true);
  listen({ asking, escape: cancel, own: key => Boolean(screen()) && (layer().key(key) || changeLayer(key)) });
  addEventListener("beforeunload", event => outbox.waiting.length && event.preventDefault());
  addEventListener("focus", pulse);
  document.addEventListener("visibilitychange", () => document.hidden || pulse());
}

// Notices that the server has gone or come back, and that the audit has changed.
async function pulse() {
  if (pulsing) return;
  pulsing = true;
  const before = state, sent = outbox.sent, isOvertaken = () => state !== before || outbox.sent !== sent || isBusy();
  const reply = await attempt(() => ask("pulse"));
  const hasNews = reply?.setup === state.setup && (reply.revision.rows !== state.revision?.rows || reply.revision.settings !== state.revision.settings);
  const fresh = hasNews && !isOvertaken() && await attempt(() => ask("state"));
  pulsing = false;
  if (reply && reply.setup !== state.setup && !outbox.waiting.length) return location.reload();
  if (fresh?.setup === state.setup && !isOvertaken()) follow(fresh);
  else if (reply) fetchAhead();
  outbox.flush();
}

// By an editor that was closed while the server was away.
function sendEditsLeftBehind() {
  const refused = (entry, reason) => say("refused", `An edit of case ${entry.case} was not saved. ${reason}`);
  new Outbox(`${state.desk} edits`, "edit/save", { changed() { }, saved() { }, refused }).flush();
}

async function start() {
  const fresh = await attempt(() => ask("state"));
  if (!fresh) return setTimeout(start, PULSE_MS);
  const scripts = await attempt(() => Promise.all(fresh.layers.map(({ script }) => import(`./${script}`))));
  if (!scripts) return setTimeout(() => location.reload(), PULSE_MS);  // A browser does not try a failed import again.
  const page = { blind: fresh.blind, accept, judge, keepValues };
  const kinds = scripts.map((script, at) => fresh.layers[at].choice ? choiceOf(script.default) : script.default);
  layers = new Map(fresh.layers.map((given, at) => [given.name, new kinds[at](given, page)]));
  outbox = new Outbox(fresh.desk, "judge", { changed: drawStatus, refused, saved });
  drafts = new Shelf(`${fresh.desk} draft`);
  stopwatch = new Stopwatch();
  work = new Shelf(`work ${fresh.by}`);
  readGuidelines = work.get("guidelines");
  adopt(fresh);
  view.showTask(state, layers.get(state.layers[0].name));
  wire();
  go(history.state && find(history.state) >= 0 ? find(history.state) : unreached(0));
  history.replaceState(null, "");
  if (state.editable) sendEditsLeftBehind();
  if (state.guidelines && !readGuidelines) showGuidelines();
  outbox.flush();
  setInterval(pulse, PULSE_MS);
}

start();

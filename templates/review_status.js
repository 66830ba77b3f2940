// Says how things stand: what is saved, what waits, and what is left.

import { $, TONES, html, plural } from "./review_view.js";

export const isJudged = task => Boolean(task.answer) && task.answer.verdict !== "skipped";
export const needsWork = task => !isJudged(task) || task.conflicts.length > 0 || task.isUnconfirmed;
export const isShutOut = failure => failure?.status === 403 || failure?.status === 404;  // Waiting will not help.
const isUnsure = failure => failure?.status === 503;  // The server answers, but cannot vouch for the audit.

// A screen reader repeats an alert whenever it is written.
export function say(id, message) {
  if ($(id).firstElementChild.textContent !== message) $(id).firstElementChild.textContent = message;
  $(id).hidden = !message;
}

function fateOfWork(failure, outbox) {
  const waiting = outbox?.waiting.length ?? 0;
  if (!waiting) return isUnsure(failure) ? "" : "All that you have judged is saved.";
  const [judgements, are, them] = [plural(waiting, "judgement"), ...waiting > 1 ? ["are", "them"] : ["is", "it"]];
  const byFile = `download ${them}, and send the file to whoever runs the audit, who can import it.`;
  if (isShutOut(failure)) return `${judgements} could not be saved. To keep ${them}, ${byFile}`;
  const kept = outbox.shelf.works ? "kept in this browser" : "kept on this page, so do not close it";
  return `${judgements} will be saved when the server is back at this address, and until then ${are} ${kept}. If it does not come back, ${byFile}`;
}

export function showTrouble(failure, outbox) {
  const cause = failure?.message || "The server is not answering. Start corpusqa again, or ask whoever runs it.";
  say("trouble", failure ? `${cause} ${fateOfWork(failure, outbox)}` : "");
  $("download").hidden = !outbox?.waiting.length;
}

// A word is one case, in however many layers it is asked about. Each layer's disagreement is one of its own.
const counted = (state, items) => state.adjudicating ? items.length : new Set(items.map(task => task.number)).size;
const unjudged = (state, items) => counted(state, items.filter(task => !isJudged(task)));

export function showProgress(state, items, { failure, waiting }) {
  const total = counted(state, items), judged = total - unjudged(state, items), conflicts = items.filter(task => task.conflicts.length).length;
  $("saving").textContent = waiting ? failure ? `${waiting} not saved` : "Saving…" : isUnsure(failure) ? "Audit not available" : "✓ Saved";
  $("saving").classList.toggle("waiting", Boolean(waiting && failure) || isUnsure(failure));
  $("count").textContent = `${judged.toLocaleString("en")} of ${total.toLocaleString("en")} ${state.adjudicating ? "settled" : "judged"}`;
  Object.assign($("progress"), { max: total || 1, value: judged });
  const changed = items.find(task => task.isUnconfirmed);
  say("unconfirmed", changed ? `You have changed case ${changed.number} since you judged it. That counts once you press R there.` : "");
  const counts = "The one that was saved first counts until you choose.";
  say("conflicts", conflicts ? `${plural(conflicts, "case")} got two verdicts, on pages that did not know of each other. Both are kept. ${counts}` : "");
}

function ending(state, items, { failure, waiting }) {
  const left = unjudged(state, items);
  if (isShutOut(failure)) return "You cannot judge here any more";
  if (!items.length) return state.adjudicating ? "There is no disagreement to settle" : "No case is assigned to you";
  if (left) return state.adjudicating ? `${plural(left, "disagreement")} still to settle` : `${plural(left, "case")} still to judge`;
  if (waiting) return "All judged, but not yet saved";
  if (items.some(task => task.isUnconfirmed)) return "All judged, but there are changes to confirm";
  if (items.some(needsWork)) return "All judged, but there are verdicts to choose between";
  if (failure) return "All that this page knows of is done";
  return state.adjudicating ? "Every disagreement is settled" : "All done. Thank you!";
}

// `tallied` says in a word what a task's answer was, or gives nothing.
export function showEnd(state, items, connection, tallied) {
  const words = items.filter(task => task.answer).map(tallied).filter(Boolean);
  const counts = [...new Set([...Object.keys(TONES), ...words])].map(word => [words.filter(said => said === word).length, word]);
  const isSettled = !connection.waiting && !connection.failure;
  $("ending").textContent = ending(state, items, connection);
  $("tally").textContent = counts.filter(([n]) => n).map(pair => pair.join(" ")).join(" · ");
  $("onward").hidden = !isSettled;
  $("resume").hidden = isShutOut(connection.failure) || !items.some(needsWork);
}

export function showWaiting() {
  $("ending").textContent = "Waiting for the next case…";
  $("tally").textContent = "";
  $("onward").hidden = $("resume").hidden = true;
}

// In the format of corpusqa/exchange/judgement_file.py. Of several for one case, the last is the one meant.
export function downloadWaiting(state, waiting) {
  const lines = new Map(waiting.map(({ number, layer, id, verdict, values, cause, note, blind, order }) => [`${number} ${layer}`, {
    id: id ?? state.items.find(task => task.number === number && task.layer === layer)?.id,
    sample: state.samples[layer], by: state.by, verdict: verdict === "answered" ? "right" : verdict, accepted: values,
    cause, note, blind, final: state.adjudicating, made: new Date(order).toISOString(),
  }]));
  const whole = (_, value) => typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "?") : value;  // Half an emoji cannot be stored.
  const text = [{ corpusqa_judgements: 1 }, ...lines.values()].map(line => `${JSON.stringify(line, whole)}\n`).join("");
  html("a", { href: URL.createObjectURL(new Blob([text], { type: "application/jsonl" })), download: `${state.sample} ${state.by} unsaved.jsonl` }).click();
}

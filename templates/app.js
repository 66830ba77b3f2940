// The lead's pages: sends their forms, keeps their commands in step, and follows the audit.

import { returnToPlace, takeEditKey } from "./app_editing.js";
import { load, send, takeFiles } from "./app_upload.js";
import { ask, follow, pause, perform, request, showTrouble } from "./app_work.js";

const LIVE_PAUSE_MS = 2000;
const TYPING_PAUSE_MS = 200;
const served = new Map(); // Each live part as it last came.
const unsaved = new Set(); // Forms with a long text that has been changed, or with verdicts.
const spellings = new Map(); // For each form, the timer of its newest request for a command.

// Ticked boxes of one name are joined by commas, and the names of files by slashes.
function valuesOf(form) {
  const data = new FormData(form);
  const joined = (all) => (all[0] instanceof File ? all.map((file) => file.name).join("/") : all.join(","));
  return Object.fromEntries([...data.keys()].map((name) => [name, joined(data.getAll(name))]));
}

// What a form is about, with its files once they are in the audit.
async function withUpload(form, place) {
  const files = [...form.querySelector("[type=file]")?.files ?? []].map((file) => ({ name: file.name, file }));
  const about = new URLSearchParams(form.dataset.about);
  if (files.length) about.set("upload", await send(files, place));
  return about;
}

function open(page, about, values) {
  const filled = Object.entries(values).filter(([, value]) => value);
  location.assign(`${page}?${new URLSearchParams([...about, ...filled])}`);
}

async function submit(form) {
  if (form.id === "load") return load(valuesOf(form));
  const [button, place] = [form.querySelector("[type=submit]"), form.querySelector(".answer")];
  button.disabled = true;
  try {
    const about = await withUpload(form, place);
    if (form.dataset.page) open(form.dataset.page, about, valuesOf(form));
    else if ((await perform(place, form.id, about, valuesOf(form))).state === "done") unsaved.delete(form);
  } catch (error) {
    showTrouble(place, error);
  }
  button.disabled = false;
  await refresh();
}

function respell(form) {
  clearTimeout(spellings.get(form));
  const timer = setTimeout(async () => {
    const answer = await ask(`command/${form.id}?${form.dataset.about}`, valuesOf(form)).catch(() => ({ command: "" }));
    if (spellings.get(form) === timer) form.querySelector(":scope > .command code").textContent = answer.command;
  }, TYPING_PAUSE_MS);
  spellings.set(form, timer);
}

async function clickInRow(button) {
  const { confirm: question, values } = button.dataset;
  if (question && !confirm(question)) return;
  const [place, { about, by }] = [document.getElementById("row-answer"), document.body.dataset];
  await perform(place, button.dataset.do, about, { by, ...JSON.parse(values) });
  place.scrollIntoView({ block: "nearest" });
  await refresh();
}

// A page that is served to a team has no clipboard of its own, since it is not encrypted.
async function copy(button) {
  const text = button.parentNode.querySelector("code");
  getSelection().selectAllChildren(text);
  const isCopied = await navigator.clipboard?.writeText(text.textContent).then(() => true, () => false);
  button.textContent = isCopied || document.execCommand("copy") ? "Copied" : "Now press Ctrl-C";
  await pause(2000);
  button.textContent = "Copy";
}

async function followJob(place) {
  try {
    await follow(place, await ask(`jobs/${place.dataset.job}`), { stay: "stay" in place.dataset });
    returnToPlace();
  } catch (error) {
    showTrouble(place, error);
  }
}

async function refresh() {
  const offline = document.getElementById("offline");
  try {
    for (const part of document.querySelectorAll("[data-live]")) {
      const html = await (await request(part.dataset.live)).text();
      if (html !== served.get(part)) part.innerHTML = html;
      served.set(part, html);
    }
    offline.textContent = "";
  } catch (error) {
    offline.textContent = `This page may be out of date. ${error.message}`;
  }
  offline.hidden = !offline.textContent;
}

// The slower the server answers, the less it is asked, so that it has time for the judges.
async function keepUpToDate() {
  for (let took = 0; ;) {
    await pause(Math.max(LIVE_PAUSE_MS, 20 * took));
    const began = performance.now();
    if (!document.hidden) await refresh();
    took = Math.min(performance.now() - began, 1000);
  }
}

addEventListener("submit", (event) => { event.preventDefault(); submit(event.target); });
addEventListener("input", ({ target }) => {
  const form = target.form ?? target.closest("form");
  for (const box of target.closest(".one-of")?.elements ?? []) box.checked &&= box === target;
  target.closest(".doubt")?.querySelector("details")?.setAttribute("open", ""); // All that the tick is for.
  if (form) respell(form);
  if (target.matches("textarea, .one-of input")) unsaved.add(form);
});
addEventListener("click", ({ target }) => {
  const profile = document.getElementById("profile");
  if (target.matches("[data-copy]")) copy(target);
  if (target.matches("[data-do]")) clickInRow(target);
  if (target.matches("button.form") && profile) open("profile", profile.dataset.about, { form: target.textContent });
});
addEventListener("beforeunload", (event) => { if (unsaved.size) event.preventDefault(); });

for (const part of document.querySelectorAll("[data-live]")) served.set(part, part.innerHTML);
document.querySelectorAll("[data-job]").forEach(followJob);
if (document.getElementById("drop")) takeFiles();
takeEditKey(() => unsaved.clear());
returnToPlace();
keepUpToDate();

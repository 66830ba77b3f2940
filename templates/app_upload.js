// Sends what is dropped or chosen, piece by piece, and has it loaded. If that fails, it asks how to read the files.

import { ask, perform, request, showProgress, showTrouble } from "./app_work.js";

const [place, howToRead, form] = ["uploading", "how-to-read", "load"].map((id) => document.getElementById(id));
let waiting = null; // An upload that has not been loaded.
let sending = null; // Stops the sending.
let isBusy = false;

const isHidden = (name) => name.split("/").some((part) => part.startsWith(".") || part.endsWith("~"));
const megabytes = (bytes) => Math.ceil(bytes / 1e6).toLocaleString("en");

async function filesIn(entry) {
  if (isHidden(entry.name)) return [];
  if (entry.isFile) return [{ name: entry.fullPath.slice(1), file: await new Promise(entry.file.bind(entry)) }];
  const [reader, found] = [entry.createReader(), []];
  for (let more; (more = await new Promise(reader.readEntries.bind(reader))).length;) {
    for (const inner of more) found.push(...await filesIn(inner));
  }
  return found;
}

async function send(files) {
  sending = new AbortController();
  const move = showProgress(place, () => sending.abort());
  const total = files.reduce((sum, { file }) => sum + file.size, 0);
  const { upload, piece } = await ask("uploads", files.map(({ name, file }) => ({ name, size: file.size })));
  waiting = upload;
  let sent = 0;
  for (const [number, { name, file }] of files.entries()) {
    for (let offset = 0; offset < file.size; offset += piece) {
      move(`Copying into the audit… ${megabytes(sent)} of ${megabytes(total)} MB`, sent / total);
      const bytes = await file.slice(offset, offset + piece).arrayBuffer().catch(() => {
        throw new Error(`${name} cannot be read. If it has been moved or changed, choose it again.`);
      });
      await request(`uploads/${upload}/${number}/${offset}`, new Blob([bytes]), sending.signal);
      sent += bytes.byteLength;
    }
  }
}

function discard() {
  if (waiting) request(`uploads/${waiting}/discard`, {}).catch(() => {}); // Else the server removes it later.
  waiting = null;
  howToRead.hidden = true;
}

async function add(finding) {
  if (isBusy) return;
  isBusy = true;
  discard();
  form.reset();
  try {
    await send(await finding);
    sending = null;
    await load({});
  } catch (error) {
    discard();
    if (sending?.signal.aborted) place.replaceChildren(make("p", {}, "Cancelled."));
    else showTrouble(place, error);
  }
  sending = null;
  isBusy = false;
}

export async function load(options) {
  isBusy = true;
  howToRead.hidden = true;
  form.dataset.about = `upload=${waiting}`;
  const { state } = await perform(place, "load", form.dataset.about, options);
  if (state === "failed") askHowToRead();
  else if (state === "cancelled") discard();
  else waiting = null;
  isBusy = false;
}

function askHowToRead() {
  const suggested = JSON.parse(place.querySelector("[data-suggested]")?.dataset.suggested ?? "{}");
  for (const [name, value] of Object.entries(suggested)) form.elements[name].value = value;
  howToRead.hidden = false;
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

function nameColumns() {
  form.elements.columns.value = [...place.querySelectorAll("[data-column]")].map((choice) => choice.value).join(",");
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

function dropped(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry?.()).filter(Boolean);
  if (!entries.length) return [...transfer.files].map((file) => ({ name: file.name, file }));
  return Promise.all(entries.map(filesIn)).then((found) => found.flat());
}

export function takeFiles() {
  place.addEventListener("change", nameColumns);
  for (const input of document.querySelectorAll("#drop input")) {
    input.onchange = () => {
      const chosen = [...input.files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
      add(chosen.filter(({ name }) => !isHidden(name))).then(() => { input.value = ""; });
    };
  }
  // Anywhere on the page, since a browser would leave it to show a file that misses the box.
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") add(dropped(event.dataTransfer));
    });
  }
  addEventListener("beforeunload", (event) => { if (sending) event.preventDefault(); });
}

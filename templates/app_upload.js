// Sends what is dropped or chosen, piece by piece, and has it loaded. If that fails, it asks how to read the files.

import { ask, perform, request, showProgress, showTrouble } from "./app_work.js";

const [place, howToRead, form] = ["uploading", "how-to-read", "load"].map((id) => document.getElementById(id));
let waiting = null; // An upload that has not been loaded.
let isSending = false;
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

const remove = (upload) => request(`uploads/${upload}/discard`, {}).catch(() => {}); // Else the server does it later.

async function sendPieces(files, { upload, piece }, move, signal) {
  const total = files.reduce((sum, { file }) => sum + file.size, 0);
  let sent = 0;
  for (const [number, { name, file }] of files.entries()) {
    for (let offset = 0; offset < file.size; offset += piece) {
      move(`Copying into the audit… ${megabytes(sent)} of ${megabytes(total)} MB`, sent / total);
      const bytes = await file.slice(offset, offset + piece).arrayBuffer().catch(() => {
        throw new Error(`${name} cannot be read. If it has been moved or changed, choose it again.`);
      });
      await request(`uploads/${upload}/${number}/${offset}`, new Blob([bytes]), signal);
      sent += bytes.byteLength;
    }
  }
}

// Shows its progress in `where`, and returns the upload's id.
export async function send(files, where) {
  const stop = new AbortController();
  const move = showProgress(where, () => stop.abort());
  where.scrollIntoView({ block: "nearest" });
  const begun = await ask("uploads", files.map(({ name, file }) => ({ name, size: file.size })));
  isSending = true;
  try {
    await sendPieces(files, begun, move, stop.signal);
    return begun.upload;
  } catch (error) {
    remove(begun.upload);
    throw stop.signal.aborted ? new Error("Cancelled.") : error;
  } finally {
    isSending = false;
  }
}

function discard() {
  if (waiting) remove(waiting);
  waiting = null;
  howToRead.hidden = true;
}

async function add(finding) {
  if (isBusy) return;
  isBusy = true;
  discard();
  form.reset();
  try {
    waiting = await send(await finding, place);
    await load({});
  } catch (error) {
    showTrouble(place, error);
  }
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
  addEventListener("beforeunload", (event) => { if (isSending) event.preventDefault(); });
}

// Keeps an annotator's list of work up to date, and unfolds the guidelines whenever they are new to her.

import { Shelf } from "./review_outbox.js";

const PAUSE_MS = 3000;
const shelf = new Shelf(`work ${document.getElementById("by").textContent}`);
const trouble = document.getElementById("trouble");
let served = document.querySelector("main").innerHTML;

function foldGuidelinesIfRead() {
  const guidelines = document.getElementById("guidelines");
  if (!guidelines) return;
  const text = guidelines.querySelector("p").textContent;  // The review page compares its own with this.
  guidelines.open = shelf.get("guidelines") !== text;
  shelf.put("guidelines", text);
}

function show(main) {
  if (main.innerHTML === served) return;
  const wasOpen = document.getElementById("guidelines")?.open;
  served = main.innerHTML;
  document.querySelector("main").replaceWith(main);
  foldGuidelinesIfRead();
  if (wasOpen) document.getElementById("guidelines")?.setAttribute("open", "");
}

async function follow() {
  let problem = "";
  try {
    const response = await fetch(".");
    if (response.status === 403) return location.reload();
    if (response.ok) show(new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main"));
    else problem = (await response.json()).error;
  } catch {
    problem = "The server does not answer, so this list may be out of date.";
  }
  trouble.textContent = problem;
  trouble.hidden = !problem;
  setTimeout(follow, PAUSE_MS);
}

foldGuidelinesIfRead();
setTimeout(follow, PAUSE_MS);

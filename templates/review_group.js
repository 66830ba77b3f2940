// The suspects that are like the one on the screen, to be judged together. Its buttons are seen only with the list.

import { $, bdi, html, plural } from "./review_view.js";

export const GROUP_NOTE = "Judged with its group of suspects.";

// `like` has those that are still open. `judge` is given the verdict and the ticked ones.
export function groupPanel(screen, layer, like, judge) {
  if (!like.length) return "";
  const boxes = like.map(() => html("input", { type: "checkbox", checked: "" }));
  const ticked = () => like.filter((_, at) => boxes[at].checked);
  const keep = html("button", { type: "button", id: "keep-group", onclick: () => judge("right", ticked()) });
  const change = html("button", { type: "button", id: "change-group", onclick: () => judge("wrong", ticked()) });
  const label = () => {
    const words = plural(ticked().length + 1, "word");
    keep.textContent = `Keep the corpus's value in ${words}`;
    change.textContent = `Change ${words} as suggested`;
  };
  const rows = like.map(({ line: [left, form, right], given, correction }, at) => html("label", {}, boxes[at],
    html("span", { dir: screen.direction }, left, html("b", {}, form), right),
    layer === "lemma" && html("small", {}, bdi(given), " → ", bdi(correction[0]))));
  const panel = html("details", { id: "group" },
    html("summary", {}, `${plural(like.length, "more word")} would need the same change`),
    html("p", { class: "aside" }, "Untick any that differ. The buttons judge the word above and the ticked ones."),
    html("div", { class: "members" }, rows),
    html("p", { class: "buttons" }, keep, change));
  panel.onchange = label;
  panel.onclick = event => event.detail && setTimeout(() => $("reading").focus({ preventScroll: true }));  // Or a box would take the keys.
  label();
  return panel;
}

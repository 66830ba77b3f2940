// The keyboard. Most keys press the button that shows them, so that the two can never differ.

import { $ } from "./review_view.js";

// On a Russian, Arabic or French keyboard, a key counts by its place.
export function keyOf({ key, code, shiftKey }) {
  if (/^Digit\d$/.test(code) && !shiftKey) return code.at(-1);
  if (/^Key[A-Z]$/.test(code) && !/^[\x20-\x7e]$/.test(key)) return code.at(-1).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

// Polish ż and German @ come with AltGr, which Windows reports as Ctrl and Alt. A Mac has them under Option.
export function isText(event) {
  if (event.metaKey || (event.ctrlKey && !event.altKey)) return false;
  if (event.altKey && !event.ctrlKey && /^[\x20-\x7e]$/.test(event.key)) return false;
  return [...event.key].length === 1 || ["Dead", "Process"].includes(event.key);
}

export function press(key, within = document) {
  const shortcut = key.length === 1 ? key.toUpperCase() : key;
  const control = [...within.querySelectorAll("[aria-keyshortcuts]")].find(found => found.getAttribute("aria-keyshortcuts") === shortcut && !found.closest("[hidden]"));
  if (control?.matches("input")) control.focus();
  else control?.click();
  return Boolean(control);
}

// The second half of a double click would judge the next case unseen, or undo the one before.
export function guardClicks() {
  addEventListener("click", event => {
    if (event.detail > 1 && event.target.closest("#verdicts, #picker, #views, #undo, [data-word]")) event.stopPropagation();
  }, true);

  // After a click, Enter must not press the same button again.
  addEventListener("click", event => {
    if (event.detail && !document.querySelector("dialog[open]") && document.activeElement.matches("button, #drawing")) $("reading").focus();
  });

  $("note").onkeydown = event => {
    if (!["Enter", "Escape"].includes(event.key) || event.isComposing) return;
    event.preventDefault();
    $("reading").focus();
  };
}

// `asking` gives the kind that is asking for values, if one is. `own` says whether the page has used a key itself.
export function listen({ asking, escape, own }) {
  function inPicker(picker, event, key) {
    if ("+=?".includes(event.key) && press(event.key, $("picker"))) return true;
    if (key === "Enter") picker.confirm();
    else if (key === "/") $("value").focus();
    else return /^[1-9]$/.test(key) && picker.chooseByKey(key, event.key);
    return true;
  }

  function act(event, key) {
    if ($("causes")?.hidden === false && /^\d$/.test(key)) return press(key, $("causes")) || true;
    const picker = asking();
    if (picker && inPicker(picker, event, key)) return true;
    // Where a value is asked for, a letter starts it. The key itself then lands in the field.
    if (picker?.typing && isText(event)) {
      $("value").focus();
      return false;
    }
    if (picker && isText(event)) picker.setTyping(true);
    if (picker && !picker.asksAtOnce && ["ArrowUp", "ArrowDown"].includes(key)) return picker.typed(event);
    return own(key) || press(key);
  }

  addEventListener("keydown", event => {
    if (event.isComposing || event.defaultPrevented) return;
    const key = keyOf(event), target = event.target;
    if (event.ctrlKey || event.metaKey || event.altKey) return asking()?.typing && isText(event) && !target.matches("input") && $("value").focus();
    if ($("guidelines")?.open) return key === "g" && !event.repeat && $("guidelines").close();
    if (key === "Escape") return escape();
    const isOnButton = target.matches("button, a") && target.getClientRects().length;  // One just hidden keeps the focus a moment.
    if (target.matches("input") || (isOnButton && ["Enter", " "].includes(key))) return;
    if (target === $("drawing") && key.startsWith("Arrow")) return;
    if (event.repeat && !key.startsWith("Arrow")) return;  // A key held down must not judge cases unseen.
    if (act(event, key)) event.preventDefault();
  });
  const actions = { accept: "confirm", several: "toggleSeveral", edit: "edit", unknown: "unknown" };
  for (const [id, action] of Object.entries(actions)) $(id).onclick = () => asking()[action]();
  guardClicks();
}

// The way from a hit, suspect or finding to the editor, and back to the same place and the same ticks.

const editLinks = () => [...document.querySelectorAll("a.edit")];
const verdictBoxes = () => [...document.querySelectorAll(".one-of input")];

// The row with the focus comes before the one under the pointer.
function linkInReach() {
  const rows = editLinks().map((link) => link.closest("tr, li"));
  const row = rows.find((one) => one.matches(":focus-within")) ?? rows.find((one) => one.matches(":hover"));
  return row?.querySelector("a.edit");
}

// `leaving` is called when the page is left for the editor.
export function takeEditKey(leaving) {
  addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("input:not([type=checkbox]), select, textarea");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const isLatin = /^[a-z]$/i.test(event.key); // On other layouts, the key is known by its place.
    if (isLatin ? event.key.toLowerCase() === "e" : event.code === "KeyE") linkInReach()?.click();
  });
  addEventListener("click", ({ target }) => {
    if (!target.matches("a.edit")) return;
    const ticked = verdictBoxes().filter((box) => box.checked).map((box) => box.name + box.value);
    history.replaceState({ left: target.href, ticked }, "");
    leaving();
  });
}

export function returnToPlace() {
  const find = () => editLinks().find((link) => link.href === history.state?.left);
  if (!history.state?.left) return;
  for (const box of verdictBoxes()) {
    if (!history.state.ticked.includes(box.name + box.value)) continue;
    box.checked = true;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  for (const more of document.querySelectorAll("#shown button.more")) {
    while (!find() && !more.hidden && more.textContent === "Show more") more.click();
  }
  const link = find();
  link?.closest("details")?.setAttribute("open", "");
  link?.scrollIntoView({ block: "center" });
}

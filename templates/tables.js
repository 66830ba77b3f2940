// Makes each table with data-rows searchable and sortable, and shows only that many rows at first.
"use strict";

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function sortKey(cell) {
  if (!cell.classList.contains("n")) return cell.textContent.trim();
  return parseFloat(cell.dataset.value ?? cell.textContent.replace(/[,<]/g, "")) || 0;
}

function enliven(table) {
  const body = table.tBodies[0];
  const rows = [...body.rows, ...(body.querySelector("template")?.content.children ?? [])];
  const first = Number(table.dataset.rows);
  const noun = table.dataset.noun;
  let limit = first;
  const filter = make("input", { type: "search", dir: "auto", placeholder: "Filter", ariaLabel: `Filter the ${noun}` });
  const status = make("span", { role: "status" });
  const more = make("button", { className: "more" });
  const texts = new Map();

  function textOf(row) {
    if (!texts.has(row)) texts.set(row, [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase());
    return texts.get(row);
  }

  function show() {
    const terms = filter.value.normalize("NFC").toLowerCase().split(/\s+/).filter(Boolean);
    const found = rows.filter((row) => terms.every((term) => textOf(row).includes(term)));
    body.replaceChildren(...found.slice(0, limit));
    status.textContent = `${Math.min(limit, found.length)} of ${found.length.toLocaleString("en")} ${noun}`;
    more.hidden = found.length <= first;
    more.textContent = limit < found.length ? "Show more" : "Show fewer";
    more.onclick = () => { limit = limit < found.length ? limit * 4 : first; show(); };
  }

  const headings = [...table.tHead.rows[0].cells];
  headings.forEach((heading, column) => {
    if ("plain" in heading.dataset) return;
    const button = make("button", {}, ...heading.childNodes);
    heading.append(button);
    button.onclick = () => {
      const numeric = heading.classList.contains("n");
      const descending = heading.ariaSort ? heading.ariaSort === "ascending" : numeric;
      headings.forEach((each) => each.removeAttribute("aria-sort"));
      heading.ariaSort = descending ? "descending" : "ascending";
      const keys = new Map(rows.map((row) => [row, sortKey(row.cells[column])]));
      const compare = numeric ? (a, b) => a - b : new Intl.Collator().compare;
      rows.sort((a, b) => (descending ? -1 : 1) * compare(keys.get(a), keys.get(b)));
      show();
    };
  });
  filter.oninput = show;
  if (rows.length > first) table.parentNode.before(make("div", { className: "tools" }, filter, status));
  table.parentNode.after(more);
  show();
}

document.querySelectorAll("table[data-rows]").forEach(enliven);

// A folded section opens when it is linked to, or printed.
addEventListener("click", (event) => {
  const target = document.getElementById(event.target.closest("a[href^='#']")?.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
});
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((each) => { each.open = true; }));

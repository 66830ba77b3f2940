// Draws a case. All text goes in as text nodes, never as markup.

export const $ = id => document.getElementById(id);
export const TONES = { right: "good", wrong: "weak", doubtful: "likely", skipped: "few", answered: "measured" };

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "onclick") element.onclick = value;
    else if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat(2).filter(Boolean));
  return element;
}

export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
export const svg = (tag, attributes, ...children) => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
export const bdi = text => html("bdi", {}, text);
export const keycap = key => html("kbd", { "aria-hidden": true }, String(key));
export const plural = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

// A long feature set may break after each bar.
export const breakable = text => text.split(/(?<=\|)/).flatMap((part, at) => at ? [html("wbr", {}), part] : [part]);

export function questionRow(screen, layer, answer, current, onclick, drawn) {
  const { offered } = screen.questions[layer.name];
  return html("button", { type: "button", class: "question", "aria-current": current, onclick },
    html("span", {}, layer.heading(!offered)), " ",
    html("span", {}, offered ? layer.offer(screen, offered, drawn) : html("b", {}, "?")), " ",
    answer && html("span", { class: `chip ${TONES[answer.verdict]}` }, layer.described(screen, answer)));
}

export function viewCard(screen, layer, view, at, onclick) {
  const key = at < 9 && !layer.asksAtOnce && !layer.takesDigits ? at + 1 : undefined;  // Or the digits choose among the values.
  const card = html("button", { type: "button", class: `card ${TONES[view.verdict]}`, "aria-keyshortcuts": key, onclick },
    html("span", {}, key && keycap(key), " ", bdi(view.by)),
    html("strong", {}, layer.described(screen, view)),
    view.cause && html("small", {}, "Cause: ", bdi(view.cause)),
    view.note && html("small", { dir: "auto" }, `“${view.note}”`));
  card.disabled = !onclick;
  return card;
}

export function showTask(state, layer) {
  document.body.classList.add(...layer.style.split(" ").filter(Boolean), state.blind ? "blind" : "sighted");
  $("sought").textContent = state.sought;
  $("sought").hidden = !state.sought;
  $("task").textContent = state.adjudicating ? "Adjudication" : state.blind ? "Blind review" : state.suspects ? "Suspects" : "Review";
  $("sample").textContent = state.sample;
  $("by").textContent = `as ${state.by}`;
  $("note").setAttribute("aria-keyshortcuts", $("note-key").textContent = layer.noteKey);
}

// The buttons stay, and only their text changes, so that the focus stays too.
export function showAnswers(answers) {
  const buttons = answers.map(({ id, key, text, tone, act }) => {
    const button = $(id) ?? html("button", { type: "button", id });
    button.replaceChildren(keycap(key === "Enter" ? "↵" : key), " ", html("span", {}, text));
    return fill(button, { class: tone, "aria-keyshortcuts": key, onclick: act }, []);
  });
  const present = [...$("verdicts").children];
  if (present.length !== buttons.length || present.some((button, at) => button !== buttons[at])) $("verdicts").replaceChildren(...buttons);
}

export function showCause(state, layer, chosen, choose) {
  const effect = cause => state.apart.includes(cause) && html("small", {}, `takes ${layer.setApart} out of the accuracy`);
  $("cause").lastChild.replaceChildren(...[chosen ? `Cause: ${chosen} ` : "Cause", effect(chosen)].filter(Boolean));
  $("cause").setAttribute("aria-expanded", !$("causes").hidden);
  if ($("causes").hidden) return;
  $("causes").replaceChildren(...["", ...state.causes].map((cause, key) => {
    const attributes = { type: "button", class: "choice", "aria-keyshortcuts": key < 10 ? key : undefined, "aria-pressed": cause === chosen, onclick: () => choose(cause) };
    return html("button", attributes, key < 10 && keycap(key), " ", bdi(cause || "none"), " ", effect(cause));
  }));
}

// `settled` are the layers of the sample that this screen does not ask about.
export function showHeading(screen, settled) {
  const token = screen.tokens.find(([, first, length]) => length > 1 && first < screen.word && screen.word <= first + length);
  const given = settled.map(layer => [layer.name, (screen.questions[layer.name].offered ?? []).map(value => layer.named(screen, value)[0]).join(" or ")]);
  const facts = [...(token ? [["part of", token[0]]] : []), ...given.filter(([, value]) => value), ...screen.facts];
  $("form").textContent = screen.forms[screen.word - 1] ?? "This sentence";
  $("facts").replaceChildren(...facts.flatMap(([name, value]) => [html("span", {}, `${name} `, bdi(breakable(value))), " "]));
}

// Why the word is a suspect, and how its like are annotated elsewhere.
export function showDoubt(screen, doubt, group) {
  $("doubt").hidden = !doubt;
  if (!doubt) return;
  $("doubt").replaceChildren(...doubt.reasons.map(reason => html("p", {}, reason)),
    ...doubt.examples.map(([left, form, right, value]) => html("p", { class: "aside", dir: screen.direction },
      left, html("b", {}, form), right, value && [" ", html("small", { class: "chip" }, bdi(value))])),
    group);
}

export function showNeighbours(screen, reach) {
  const lines = texts => texts.map(text => html("p", { dir: screen.direction }, text));
  $("before").replaceChildren(...lines(screen.before.slice(-reach)));
  $("after").replaceChildren(...lines(screen.after.slice(0, reach)));
}

// The sentence as it is written, with the word marked and, where it is asked about, its head outlined.
export function showSentence(screen, heads) {
  $("sentence").dir = screen.direction;
  $("sentence").replaceChildren(...screen.tokens.flatMap(([form, first, length, joined]) => {
    const holds = word => first < word && word <= first + length;
    const attributes = { class: heads.some(holds) ? "head" : undefined, "data-place": heads.findIndex(holds) + 1 || undefined, "data-word": length === 1 ? first + 1 : undefined };
    return [html(holds(screen.word) ? "mark" : "span", attributes, form), joined ? "" : " "];
  }));
}

// The sentence word by word, each a button, with contractions taken apart.
export function showWords(screen, ticked) {
  $("sentence").replaceChildren(...screen.forms.flatMap((form, at) => {
    const word = String(at + 1), attributes = { type: "button", "data-word": word, "aria-pressed": ticked.has(word), tabindex: -1 };
    return [at + 1 === screen.word ? html("mark", {}, form) : html("button", attributes, form, html("sub", {}, word)), " "];
  }));
}

export function showTree(screen) {
  const { tree } = screen;
  $("drawing").dir = tree.right_to_left ? "rtl" : "ltr";
  let word = 0;
  const labels = tree.labels.map(([x, y, text, style, width]) => svg("g", { class: style, "data-word": style === "form" ? ++word : undefined },
    style.includes("node") && svg("rect", { x: x - width / 2, y: y - 8, width, height: 16, rx: 4 }),
    svg("text", { x, y }, text)));
  const picture = svg("svg", { role: "img", "aria-label": tree.description, viewBox: `0 ${tree.top} ${tree.width} ${tree.bottom - tree.top}` },
    (screen.word > 0 || Object.values(screen.questions).some(question => question.doubt)) && svg("rect", { class: "focus", x: tree.focus[0], y: -11, width: tree.focus[1], height: 22, rx: 4 }),
    tree.paths.map(([d, style]) => svg("path", { d, class: style })), labels);
  picture.style.width = `${tree.width}px`;
  $("drawing").replaceChildren(picture);
}

export function bringWordIntoView() {
  const focus = $("drawing").querySelector(".focus")?.getBoundingClientRect(), frame = $("drawing").getBoundingClientRect();
  if (focus) $("drawing").scrollLeft += focus.x + focus.width / 2 - frame.x - frame.width / 2;
  $("reading").scrollTop = 0;
  keepWordInView();
}

export function keepWordInView() {
  // The row of words is at the foot of one tree, and between two.
  const row = $("drawing").querySelector(".form")?.getBoundingClientRect(), box = $("drawing").getBoundingClientRect();
  $("drawing").scrollTop += $("drawing").querySelector(".system") ? row.y + row.height / 2 - box.y - box.height / 2 : $("drawing").scrollHeight;
  // A long text scrolls in a box of its own, so that it never pushes the tree off the screen.
  const word = $("sentence").querySelector("mark")?.getBoundingClientRect(), frame = $("passage").getBoundingClientRect();
  if (word) $("passage").scrollTop += word.y + word.height / 2 - frame.y - frame.height / 2;
  else $("passage").scrollTop += $("sentence").getBoundingClientRect().y - frame.y;
}

// Talks to the server, and shows work: its progress while it runs, and then its answer.
// `make`, `enliven` and `fitAll` are those of tables.js.

const PAUSE_MS = 250;
export const NO_ANSWER = "corpusqa does not answer. If it has been stopped, start it again with: corpusqa app";

export const pause = (ms) => new Promise((resolve) => { setTimeout(resolve, ms); });

// With a body it is a POST. It throws an Error whose message is meant for the reader.
export async function request(address, body, signal) {
  const isBytes = body instanceof Blob;
  const sending = body && {
    method: "POST",
    headers: { "Content-Type": isBytes ? "application/octet-stream" : "application/json" },
    body: isBytes ? body : JSON.stringify(body),
  };
  const response = await fetch(address, { ...sending, signal }).catch(() => { throw new Error(NO_ANSWER); });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? `The server refused this (${response.status} ${response.statusText}).`);
}

export const ask = async (...what) => (await request(...what)).json();

export function showTrouble(place, error) {
  place.replaceChildren(make("div", { className: "trouble", role: "alert" }, make("p", {}, error.message)));
}

// Returns the function that moves the bar. Without a share, the bar only says that something is going on.
export function showProgress(place, cancel) {
  const [label, bar] = [make("span", { ariaLive: "off" }), make("progress", { ariaLabel: "Progress" })];
  const button = make("button", { type: "button", className: "cancel" }, "Cancel");
  button.onclick = () => { button.disabled = true; button.textContent = "Stopping…"; cancel(); };
  place.replaceChildren(make("div", { className: "working" }, label, button, bar));
  return (text, share) => {
    label.textContent = text;
    if (share === null || share >= 1) bar.removeAttribute("value");
    else bar.value = share;
  };
}

// `stay` is for work that another page began: it leads nowhere, and downloads nothing, until it is asked to.
export async function follow(place, work, { stay = false } = {}) {
  if (work.state === "running") {
    const { job } = work;
    const move = showProgress(place, () => ask(`jobs/${job}/cancel`, {}).catch(() => {}));
    while (work.state === "running") {
      move(`${work.title}… ${Math.floor(work.seconds)} s`, work.share);
      await pause(PAUSE_MS);
      work = await ask(`jobs/${job}`);
    }
  }
  const { page } = place.dataset; // It shows the answer better than this one would.
  showAnswer(place, page ? { ...work, html: "", go: page } : work, stay);
  return work;
}

function showAnswer(place, work, stay) {
  if (work.state === "cancelled") return place.replaceChildren(make("p", {}, "Cancelled."));
  place.innerHTML = work.html; // The server's templates have escaped it.
  place.querySelectorAll("table[data-rows]").forEach(enliven);
  fitAll(place);
  if (work.file) {
    const link = make("a", { href: `jobs/${work.job}/file`, download: work.file, className: "download" }, work.file);
    place.append(make("p", {}, "Download: ", link));
    if (!stay) link.click();
  }
  if (work.go && stay) place.append(make("p", {}, "Done. ", make("a", { href: work.go }, "Open it")));
  else if (work.go) goTo(work.go);
}

function goTo(address) {
  if (address.includes("/review/")) sessionStorage.setItem(`way back from ${address}`, location.href); // For way_back.js.
  location.assign(address);
}

// Performs a form. Returns its last state, which is "failed" for a refusal too.
export async function perform(place, name, about, values) {
  try {
    return await follow(place, await ask(`do/${name}?${about}`, values));
  } catch (error) {
    showTrouble(place, error);
    return { state: "failed" };
  }
}

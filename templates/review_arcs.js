// Asks for a set of arcs or brackets: untick the wrong ones, and click words to add those that were missed.

import { Picker } from "./review_picker.js";
import { $, NONE, bdi, html, keepWordInView, keycap, named, showWords } from "./review_view.js";

const MOST_LABELS = 12;

export class ArcPicker extends Picker {
  open(screen, layer) {
    const { offered } = screen.questions[layer.name], own = (offered ?? []).filter(value => value !== NONE);
    Object.assign(this, { screen, layer, isOpen: true, blind: !offered, options: own, ticked: new Set(own), waiting: null });
    this.label = layer.arcs[0];
    $("picker").hidden = $("kinds").hidden = false;
    for (const id of ["several", "edit", "unknown"]) $(id).hidden = true;
    document.body.classList.toggle("correcting", !this.blind);
    $("cancel").lastChild.textContent = this.blind ? "Switch on the letter keys" : "Cancel";
    $("accept").disabled = false;
    $("value").value = "";
    $("value").placeholder = `or type, as ${this.label}${this.label.endsWith(":") ? "of" : ""} 3${layer.spans ? "-5" : ""}`;
    this.setTyping(true);
    this.draw();
    if (!this.blind) $("reading").focus();
    keepWordInView();
  }

  draw() {
    const { screen, layer, waiting } = this;
    $("prompt").textContent = waiting ? (layer.spans ? "Now click its last word" : "Now click the preposition")
      : `Untick what is wrong. To add, click ${layer.spans ? "the first word" : "the word"}`;
    $("options").replaceChildren(...this.options.map((value, at) => {
      const [name, gloss] = named(screen, layer, value);
      const attributes = { type: "button", class: "choice", "aria-pressed": this.ticked.has(value), onclick: () => this.choose(value) };
      return html("button", attributes, at < 9 && keycap(at + 1), " ", bdi(name), " ", html("small", {}, bdi(gloss)));
    }), ...this.ticked.size ? [] : [html("span", { class: "aside" }, "Nothing is ticked, which says that there is none.")]);
    const labels = layer.arcs.length > 1 ? layer.arcs.slice(0, MOST_LABELS) : [];
    $("kinds").replaceChildren(...labels.length ? ["Add as "] : [], ...labels.map(label => {
      const onclick = () => { this.label = label; this.draw(); };
      return html("button", { type: "button", class: "choice", "aria-pressed": label === this.label, onclick }, bdi(label));
    }));
    showWords(screen, new Set(waiting ? [waiting] : []));
  }

  typed(event) {
    if (event.isComposing || event.key !== "Enter" || event.repeat) return;
    event.preventDefault();
    this.confirm();
  }

  confirm() {
    const text = $("value").value.trim();
    const own = this.options.filter(value => this.screen.questions[this.layer.name].offered?.includes(value));
    if (!text && !this.blind && own.length === this.ticked.size && own.every(value => this.ticked.has(value))) {
      $("prompt").textContent = "Nothing has changed. If it is right after all, press Esc and then R";
      return;
    }
    if (!text) return this.accept(this.ticked.size ? [...this.ticked] : [NONE]);
    const [, typed = this.label, first, last = first] = text.match(/^(?:(.*\S) +)?(\d+)(?: *[-–] *(\d+))?$/) ?? [];
    const label = this.layer.arcs.find(each => each.toLowerCase() === typed.toLowerCase()) ?? typed;
    const known = this.layer.spans || this.layer.arcs.some(each => each.endsWith(":") ? label.startsWith(each) && label !== each : label === each);
    if (known && first > 0 && +first <= +last && last <= this.screen.forms.length) return this.add(label, +first, +last);
    $("prompt").textContent = "Type a label and a word's number";
  }

  choose(value) {
    if (value === undefined) return;
    if (!this.ticked.delete(value)) this.ticked.add(value);
    this.draw();
    $("reading").focus();
  }

  // A bracket takes two clicks, and so does a relation that is named after its preposition.
  propose(word) {
    const { waiting, label } = this;
    if (!waiting && (this.layer.spans || label.endsWith(":"))) {
      this.waiting = word;
      return this.draw();
    }
    if (this.layer.spans) return this.add(label, Math.min(waiting, word), Math.max(waiting, word));
    this.add(waiting ? label + this.screen.forms[word - 1].toLowerCase() : label, +(waiting ?? word));
  }

  clicked(word) { this.propose(word); }

  add(label, first, last) {
    const value = `${label} ${first}${this.layer.spans ? `-${last}` : ""}`;
    if (!this.options.includes(value)) this.options.push(value);
    this.ticked.add(value);
    this.waiting = null;
    $("value").value = "";
    this.draw();
    $("reading").focus();
  }
}

// What every kind of thing to judge does on the page. Each layer names a script, whose default export extends this.
import { $, bdi, breakable, html, keepWordInView } from "./review_view.js";

export default class Kind {
  pointsAtWords = false;  // A click on a word gives a value.
  isSet = false;
  style = "";  // Classes for the page's body.
  tallied = true;  // The last screen counts how often the corpus was right and wrong.
  setApart = "the case";  // What some causes take out of the accuracy.
  noteKey = "N";
  takesDigits = false;  // As the keys of its answers.
  gathersChanges = false;  // Several of them, before its verdict.
  earlier = undefined;  // The page sets it to the correction that the case on the screen has, or that was begun.

  // Of the page, `accept` takes the values that the judge has chosen, and works out the verdict. `judge` takes both.
  constructor({ name, title, labels, glosses }, { blind, accept, judge, keepValues }) {
    Object.assign(this, { name, title, labels, glosses: new Map(Object.entries(glosses)), blind, accept, judge, keepValues, isOpen: false });
    this.asksAtOnce = blind;  // Each case opens with the values to choose from.
  }

  // A value as people read it, and a gloss.
  named(screen, value) { return [value, this.glosses.get(value) ?? ""]; }

  // Values within a line of text.
  listed(screen, values) { return values.map(value => `\u2068${value}\u2069`).join(" or "); }

  described(screen, { verdict, values }) {
    const text = this.listed(screen, values);
    if (verdict === "answered") return text;
    if (verdict === "wrong" && values.length) return `wrong, should be ${text}`;
    return verdict === "right" && values.length > 1 && !this.isSet ? `right, as ${text}` : verdict;
  }

  tallyWord({ verdict }) { return this.tallied || !["right", "wrong"].includes(verdict) ? verdict : ""; }

  heading(blind) { return this.title; }

  // The corpus's values, as elements. `drawn` says whether the tree is on the screen.
  offer(screen, values, drawn) {
    return values.flatMap((value, at) => {
      const [text, gloss] = this.named(screen, value);
      return [at ? " or " : "", html("b", {}, bdi(breakable(text))), " ", html("small", {}, bdi(gloss))];
    });
  }

  suggested(screen, doubt) { return this.named(screen, doubt.suggested)[0]; }

  // The numbers of the words to outline in the sentence.
  outlined(screen) { return []; }

  agrees(offered, values) { return offered.every(value => values.includes(value)); }

  // The buttons beside Doubtful and Skip. A suspect has a rival value, so there "right" would not say which is.
  answers(screen) {
    if (this.asksAtOnce) return [];
    const { offered, doubt } = screen.questions[this.name];
    const right = { id: "right", key: "R", text: "Right", tone: "good", act: () => this.judge("right") };
    const wrong = { id: "wrong", key: "W", text: "Wrong", tone: "weak", act: () => this.open(screen) };
    if (!doubt) return [right, wrong];
    const keep = { ...right, text: this.isSet ? "Keep the corpus's" : ["Keep the corpus's ", bdi(breakable(offered.map(value => this.named(screen, value)[0]).join(" or ")))] };
    if (!doubt.correction.length) return [keep, { ...wrong, text: "Change it" }];
    const text = ["Change to ", bdi(breakable(this.suggested(screen, doubt)))];
    return [keep, { id: "suggested", key: "Y", text, tone: "weak", act: () => this.judge("wrong", doubt.correction) }, { ...wrong, text: "Change to another" }];
  }

  // What is asking for values now, if anything is.
  get picker() { return this.isOpen ? this : undefined; }

  // Whether an answer has values from which a new one starts.
  keeps({ verdict, values }) { return ["wrong", "answered"].includes(verdict) && values.length > 0; }

  // A kind that gathers changes draws them, takes keys for them, and can take one back.
  drawOwn(screen, task) { }
  leave() { }
  key(key) { return false; }
  takeBack() { return false; }
  begun() { return []; }

  unknown() { this.judge("wrong"); }

  // Whether the judge is in the middle of an answer, which news from the server must not disturb.
  isBegun() { return this.isOpen && (!this.asksAtOnce || Boolean($("value").value) || this.ticked.size > 0); }

  // Asks for the right values. A subclass has `begin`, `draw`, `typed`, `confirm` and `choose`.
  open(screen) {
    const { offered = [], rivals } = screen.questions[this.name];
    Object.assign(this, { screen, offered, rivals, isOpen: true, ticked: new Set() });
    $("picker").hidden = false;
    document.body.classList.toggle("correcting", !this.asksAtOnce);
    $("cancel").lastChild.textContent = this.asksAtOnce ? "Switch on the letter keys" : "Cancel";
    $("value").value = "";
    $("value").oninput = () => this.changed();
    $("value").onkeydown = event => event.isComposing || this.typed(event);
    this.setTyping(true);
    this.begin();
    this.draw();
    $("options").scrollTop = 0;
    if (!this.asksAtOnce) $("reading").focus();  // The button that had the focus has gone.
    keepWordInView();
  }

  changed() { this.draw(); }

  // Whether a key of the top row was taken as the number of an option. Its own character comes second, as ž after 6.
  chooseByKey(digit) {
    if ($("value").value) return false;
    this.choose(this.options[digit - 1]);
    return true;
  }

  close() {
    if ($("picker").contains(document.activeElement)) $("reading").focus();
    this.isOpen = false;
    $("picker").hidden = true;
    document.body.classList.remove("correcting", "typing");
  }

  // Blind, the picker is always open. Letters must go to it, or typing "det" would judge the case doubtful.
  setTyping(typing) {
    this.typing = typing;
    document.body.classList.toggle("typing", typing);
  }
}

// Whether a word is a real case of what a query looks for. The judge answers that, and not whether the query is right.
import Kind from "./review_kind.js";

export default class Query extends Kind {
  asksAtOnce = false;
  noteKey = "O";  // N is No.

  heading(blind) { return blind ? "Your answer" : "The query says"; }

  described(screen, answer) { return this.tallyWord(answer); }

  tallyWord({ verdict, values }) { return values[0] ?? verdict; }

  answers() {
    return [["yes", "Y", "Yes"], ["no", "N", "No"]].map(([id, key, text]) => ({ id, key, text, tone: "measured", act: () => this.accept([id]) }));
  }
}

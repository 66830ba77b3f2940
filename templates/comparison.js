// A drawing that is wider than the screen opens at the words in question.
"use strict";
document.querySelectorAll("details.drawing").forEach((drawing) => {
  drawing.addEventListener("toggle", () => {
    const frame = drawing.querySelector(".trees");
    const [outer, inner] = [frame, frame.querySelector(".focus")].map((each) => each.getBoundingClientRect());
    frame.scrollLeft += inner.x + inner.width / 2 - outer.x - outer.width / 2;
  });
  drawing.dispatchEvent(new Event("toggle"));
});

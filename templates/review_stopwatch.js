// Times the work on each case, without the pauses. corpusqa/judging/stopwatch.py does the same in the terminal.

export class Stopwatch {
  // The time in which the tab is hidden does not count.
  constructor() {
    Object.assign(this, { last: performance.now(), running: null, spent: new Map() });
    for (const type of ["keydown", "pointerdown", "pointermove", "wheel"]) addEventListener(type, () => this.tick(), { capture: true, passive: true });
    document.addEventListener("visibilitychange", () => document.hidden ? this.tick() : this.last = performance.now());
  }

  tick() {
    const now = performance.now(), seconds = (now - this.last) / 1000;
    if (this.running && seconds <= this.pause) this.spent.set(this.running, (this.spent.get(this.running) ?? 0) + seconds);
    this.last = now;
  }

  // From now on the time goes to this case, or to none. A longer silence than `pause`, in seconds, does not count.
  switchTo(number, pause) {
    this.tick();
    Object.assign(this, { running: number, pause });
  }

  // The seconds on a case since they were last taken.
  take(number) {
    this.tick();
    const seconds = this.spent.get(number) ?? 0;
    this.spent.delete(number);
    return seconds;
  }
}

const TICK_MS = 1000 / 60;
/** A longer gap between frames is dropped rather than caught up. */
const MAX_GAP_MS = 100;
/** Ticks may take this much of a frame. A slow machine then slows the game, and stays responsive. */
const TICK_BUDGET_MS = 12;

/**
 * @typedef {object} Subject
 * @property {() => number} speed Ticks wanted for each 1/60 s.
 * @property {() => void} tick
 * @property {(time: number, blend: number) => boolean} draw Says whether the picture is still moving.
 */

/**
 * @typedef {object} Clock
 * @property {(run: (now: number) => void) => void} nextFrame
 * @property {() => number} now
 */

/** @type {Clock} */
const BROWSER = { nextFrame: (run) => requestAnimationFrame(run), now: () => performance.now() };

/** Ticks at a fixed rate whatever the monitor's, and asks for no frame while nothing moves. */
export class Loop {
  #subject;
  #clock;
  #requested = false;
  #paused = false;
  /** @type {number | null} Unset after a rest, whose time is not owed. */
  #lastFrame = null;
  /** In ticks. */
  #owed = 0;
  /** Milliseconds of play, which stand still in a pause. */
  #time = 0;

  /** @param {Subject} subject @param {Clock} [clock] */
  constructor(subject, clock = BROWSER) {
    this.#subject = subject;
    this.#clock = clock;
  }

  /** Draws a frame soon, even in a pause. Many calls make one frame. */
  wake() {
    if (this.#requested) return;
    this.#requested = true;
    this.#clock.nextFrame((now) => this.#frame(now));
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (paused === this.#paused) return;
    this.#paused = paused;
    this.#lastFrame = null;
    if (!paused) this.wake();
  }

  /** @param {number} now */
  #frame(now) {
    this.#requested = false;
    const elapsed = this.#paused ? 0 : Math.min(now - (this.#lastFrame ?? now - TICK_MS), MAX_GAP_MS);
    this.#time += elapsed;
    const speed = this.#subject.speed();
    this.#owed += (elapsed / TICK_MS) * speed;
    const deadline = this.#clock.now() + TICK_BUDGET_MS;
    // The slack keeps rounding from splitting a steady 60 Hz into frames of no ticks and of two.
    while (this.#owed >= 0.99 && !this.#paused) {
      this.#subject.tick();
      this.#owed -= 1;
      if (this.#clock.now() > deadline || this.#subject.speed() < speed) this.#owed = Math.min(this.#owed, 0);
    }
    const running = this.#subject.speed() > 0;
    const moving = this.#subject.draw(this.#time, running ? Math.min(Math.max(this.#owed, 0), 1) : 1);
    const goesOn = (moving || running) && !this.#paused;
    this.#lastFrame = goesOn ? now : null;
    if (goesOn) this.wake();
  }
}

import { isPanic } from "../crash.js";

/** Every call into the core goes through one of these, since after a panic none may follow. */
export class Guard {
  #ended = new AbortController();
  /** Fires when the game is left, or breaks. */
  signal = this.#ended.signal;
  #onCrash;

  /** @param {(error: unknown) => void} onCrash */
  constructor(onCrash) {
    this.#onCrash = onCrash;
  }

  end() {
    this.#ended.abort();
  }

  /** For the shell's own calls, where any error is a crash. @template Result @param {() => Result} call */
  run(call) {
    try {
      return this.signal.aborted ? undefined : call();
    } catch (error) {
      this.#crash(error);
      return undefined;
    }
  }

  /** For a page part or a program, which is thrown any refusal. @template Result @param {() => Result} call */
  lend(call) {
    try {
      return call();
    } catch (error) {
      if (isPanic(error)) this.#crash(error);
      throw error;
    }
  }

  /** @param {unknown} error */
  #crash(error) {
    if (this.signal.aborted) return;
    this.end();
    this.#onCrash(error);
  }
}

const MOST_STEPS = 200;

/** The states that something has been through, and which of them it is in. */
export class Undo<State> {
  private readonly past: State[] = [];
  private future: State[] = [];

  constructor(public present: State) {}

  get canGoBack(): boolean {
    return this.past.length > 0;
  }

  /** A state that continues the present one is undone together with it. */
  record(state: State, continues = false): void {
    if (!continues) this.past.push(this.present);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.present = state;
    this.future = [];
  }

  back(): boolean {
    return this.move(this.past, this.future);
  }

  forward(): boolean {
    return this.move(this.future, this.past);
  }

  private move(from: State[], to: State[]): boolean {
    const state = from.pop();
    if (state === undefined) return false;
    to.push(this.present);
    this.present = state;
    return true;
  }
}

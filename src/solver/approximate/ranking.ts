/** All scores that exceed the best by this much or more are ranked as equal. */
const BUCKETS = 1024;

/** Orders small whole numbers by their scores, with a counting sort. */
export class Ranking {
  private count = 0;
  private best = 0;
  private worst = 0;
  private readonly items: Int32Array;
  private readonly scores: Int32Array;
  private readonly order: Int32Array;
  private readonly starts = new Int32Array(BUCKETS + 1);

  /** Items are below `limit`, and each is added at most once. */
  constructor(limit: number) {
    this.items = new Int32Array(limit);
    this.scores = new Int32Array(limit);
    this.order = new Int32Array(limit);
  }

  add(item: number, score: number): void {
    if (this.count === 0 || score < this.best) this.best = score;
    if (this.count === 0 || score > this.worst) this.worst = score;
    this.items[this.count++] = item;
    this.scores[item] = score;
  }

  scoreOf(item: number): number {
    return this.scores[item];
  }

  /** Returns the items, lowest score first, and empties the ranking. */
  drain(): Int32Array {
    const { count, best, items, scores, order, starts } = this;
    const last = Math.min(this.worst - best, BUCKETS - 1);
    starts.fill(0, 0, last + 2);
    for (let i = 0; i < count; i++) starts[Math.min(scores[items[i]] - best, last) + 1]++;
    for (let bucket = 1; bucket <= last; bucket++) starts[bucket] += starts[bucket - 1];
    for (let i = 0; i < count; i++) {
      order[starts[Math.min(scores[items[i]] - best, last)]++] = items[i];
    }
    this.count = 0;
    return order.subarray(0, count);
  }
}

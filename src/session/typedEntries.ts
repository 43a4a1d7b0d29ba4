/**
 * What a player has typed into a box that is emptied after each Enter. The emptying lands late, on
 * whatever has been typed since, so the box's changes are read as a stream of keys.
 */
export class TypedEntries {
  /** The box's text, as last heard. */
  private shown = '';
  /** How much of it has been entered already. */
  private used = 0;
  /** The start of the present entry, which an emptying took off the screen. */
  private wiped = '';
  /** One emptying at a time is on its way, so that its landing can be told. */
  private emptying: 'none' | 'sent' | 'landed' = 'none';

  /** @param empty Resolves once the box has been emptied. */
  constructor(private readonly empty: () => PromiseLike<unknown>) {}

  get entry(): string {
    return this.wiped + this.shown.slice(this.used);
  }

  change(text: string): void {
    // The first key into an emptied box leaves one character, where there was one or more.
    if (this.emptying === 'sent' && text.length === 1) this.land();
    if (!text.startsWith(this.shown.slice(0, this.used))) this.used = 0;
    if (text === '') this.wiped = '';
    this.shown = text;
  }

  /** Takes the entry, at Enter. */
  accept(): string {
    const { entry } = this;
    [this.wiped, this.used] = ['', this.shown.length];
    this.tidy();
    return entry;
  }

  private tidy(): void {
    if (this.emptying !== 'none' || this.used === 0 || this.used < this.shown.length) return;
    this.emptying = 'sent';
    void this.empty().then(() => {
      if (this.emptying === 'sent') this.land();
      this.emptying = 'none';
      this.tidy();
    });
  }

  private land(): void {
    [this.wiped, this.shown, this.used, this.emptying] = [this.entry, '', 0, 'landed'];
  }
}

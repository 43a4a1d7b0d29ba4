/**
 * What a player has typed into a box that we empty after each Enter. Our request to empty it arrives
 * late, and also wipes whatever has been typed since. So we follow each change, and keep that text.
 */
export class TypedEntries {
  /** The box's text, as last heard. */
  private shown = '';
  /** How much of it has been entered already. */
  private used = 0;
  /** The start of the present entry, which an emptying took off the screen. */
  private wiped = '';
  /** Only one request to empty the box is sent at a time, so that we can tell when it has arrived. */
  private emptying: 'none' | 'sent' | 'landed' = 'none';

  /** @param empty Resolves once the box has been emptied. */
  constructor(private readonly empty: () => PromiseLike<unknown>) {}

  get entry(): string {
    return this.wiped + this.shown.slice(this.used);
  }

  change(text: string): void {
    // The box held something, so a text of one character is the first key after the emptying.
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

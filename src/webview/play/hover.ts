import { isMac } from './keys';

/** Tracks whether hover play is active, so that tiles slide when the pointer passes over them. */
export class Hover {
  /**
   * Set by a click, or by a deal in Speedsolving Mode. Until then a passing pointer moves nothing.
   */
  private isArmed = false;
  /** Whether Ctrl or a mouse button is down. */
  private isHeld = false;
  /**
   * Whether Ctrl has been pressed. In Speedsolving Mode that turns hover play on, as a click does.
   */
  private isPlaced = false;
  private wasRunning = false;

  constructor(private readonly onChange: () => void) {
    for (const type of ['pointermove', 'pointerdown', 'pointerup', 'keydown', 'keyup'] as const) {
      window.addEventListener(type, (event) => this.follow(event), true);
    }
    window.addEventListener('blur', () => {
      this.arm(false);
      this.isHeld = false;
      onChange();
    });
  }

  /**
   * In Speedsolving Mode, holding Ctrl or a button suspends hover play, so that the player can put
   * the pointer where they want it.
   */
  isLive(speedMode: boolean): boolean {
    return speedMode ? (this.isArmed || this.isPlaced) && !this.isHeld : this.isArmed;
  }

  note(speedMode: boolean): string {
    if (!speedMode) return this.isArmed ? 'Hover is on' : 'Hover is off: click the board';
    const key = isMac() ? '⌘' : 'Ctrl';
    if (!this.isArmed && !this.isPlaced) return `Hover is off: click the board, or tap ${key}`;
    return this.isHeld
      ? 'Hover is held: let go to play'
      : `Hover is on: hold ${key} to place the pointer`;
  }

  arm(isArmed: boolean): void {
    this.isArmed = isArmed;
    this.isPlaced = this.wasRunning = false;
  }

  /** Turns hover play off when the clock stops, for whatever reason. */
  followClock(isRunning: boolean): void {
    if (this.wasRunning && !isRunning) this.arm(false);
    this.wasRunning = isRunning;
  }

  private follow(event: PointerEvent | KeyboardEvent): void {
    const hasKey = event.ctrlKey || event.metaKey;
    const isPressed =
      event instanceof PointerEvent && event.pointerType === 'mouse' && event.buttons !== 0;
    if ((hasKey || isPressed) === this.isHeld) return;
    this.isHeld = !this.isHeld;
    this.isPlaced ||= hasKey;
    this.onChange();
  }
}

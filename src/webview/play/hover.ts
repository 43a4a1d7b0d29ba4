import { isMac } from './keys';

/** Whether tiles slide under the pointer just now. */
export class Hover {
  /** A click arms it, or a deal in Speedsolving Mode. Until then a passing pointer moves nothing. */
  private isArmed = false;
  private isHeld = false;
  /** Ctrl has been held to place the pointer. In Speedsolving Mode that arms it as a click does. */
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

  /** In Speedsolving Mode, holding Ctrl or a button suspends it, to let the pointer be placed. */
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

  /** It is disarmed when the clock stops, for whatever reason. */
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

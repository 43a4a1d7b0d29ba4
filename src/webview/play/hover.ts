import { isMac } from './keys';

/** Whether tiles slide under the pointer just now. */
export class Hover {
  /** It begins with a press, or in Speedsolving Mode a deal, so that passing by starts nothing. */
  private isArmed = false;
  private isHeld = false;

  constructor(private readonly onChange: () => void) {
    for (const type of ['pointermove', 'pointerdown', 'pointerup', 'keydown', 'keyup'] as const) {
      window.addEventListener(type, (event) => this.follow(event), true);
    }
    window.addEventListener('blur', () => this.set(false, false));
  }

  /** In Speedsolving Mode, holding Ctrl or a button suspends it, to let the pointer be placed. */
  isLive(speedMode: boolean): boolean {
    return this.isArmed && !(speedMode && this.isHeld);
  }

  note(speedMode: boolean): string {
    if (!this.isArmed) return 'Hover is off: click the board';
    if (!this.isLive(speedMode)) return 'Hover is held: let go to play';
    return speedMode
      ? `Hover is on: hold ${isMac() ? '⌘' : 'Ctrl'} to place the pointer`
      : 'Hover is on';
  }

  arm(isArmed: boolean): void {
    this.isArmed = isArmed;
  }

  private follow(event: PointerEvent | KeyboardEvent): void {
    const isPressed =
      event instanceof PointerEvent && event.pointerType === 'mouse' && event.buttons !== 0;
    this.set(this.isArmed, isPressed || event.ctrlKey || event.metaKey);
  }

  private set(isArmed: boolean, isHeld: boolean): void {
    if (isArmed === this.isArmed && isHeld === this.isHeld) return;
    [this.isArmed, this.isHeld] = [isArmed, isHeld];
    this.onChange();
  }
}

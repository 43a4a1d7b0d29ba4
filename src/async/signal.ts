export interface Subscription {
  dispose(): void;
}

/** An event emitter that needs no VS Code. It calls its listeners at once, in the order added. */
export class Signal<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  readonly listen = (listener: (value: Value) => void): Subscription => {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  };

  readonly fire = (value: Value): void => this.listeners.forEach((listener) => listener(value));
}

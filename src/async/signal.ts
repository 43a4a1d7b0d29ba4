export interface Subscription {
  dispose(): void;
}

/** Tells its listeners that something has changed. They look for themselves at what. */
export class Signal {
  private readonly listeners = new Set<() => void>();

  readonly listen = (listener: () => void): Subscription => {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  };

  readonly fire = (): void => this.listeners.forEach((listener) => listener());
}

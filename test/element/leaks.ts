type Callback = (...values: never[]) => void;

/** Watches timers, frames, observers and listeners on the window and the document. */
export function watchForLeaks() {
  const pending = new Set<unknown>();
  const undo: (() => void)[] = [];

  function wrap<Owner, Name extends keyof Owner>(
    owner: Owner,
    name: Name,
    make: (real: (...values: unknown[]) => unknown) => unknown,
  ) {
    const real = owner[name];
    owner[name] = make(real as never) as Owner[Name];
    undo.push(() => (owner[name] = real));
  }

  const schedulers = [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ] as const;
  for (const [start, stop] of schedulers) {
    wrap(window, start, (real) => (callback: Callback, delay?: number) => {
      const id = real((...values: never[]) => {
        if (start !== 'setInterval') pending.delete(`${start} ${id}`);
        callback(...values);
      }, delay);
      pending.add(`${start} ${id}`);
      return id;
    });
    wrap(window, stop, (real) => (id: number) => {
      pending.delete(`${start} ${id}`);
      real(id);
    });
  }

  for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    for (const [name, note] of [
      ['observe', 'add'],
      ['disconnect', 'delete'],
    ] as const) {
      wrap(
        prototype,
        name,
        (real) =>
          function (this: object, ...values: unknown[]) {
            pending[note](this);
            real.apply(this, values);
          },
      );
    }
  }

  for (const target of [window, document] as EventTarget[]) {
    wrap(
      target,
      'addEventListener',
      (real) => (type: string, listener: Callback, options?: AddEventListenerOptions) => {
        pending.add(listener);
        options?.signal?.addEventListener('abort', () => pending.delete(listener));
        real.call(target, type, listener, options);
      },
    );
    wrap(
      target,
      'removeEventListener',
      (real) => (type: string, listener: Callback, options?: object) => {
        pending.delete(listener);
        real.call(target, type, listener, options);
      },
    );
  }

  return { pending, stop: () => undo.forEach((restore) => restore()) };
}

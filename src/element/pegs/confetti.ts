import { range } from '../../core/numbers.js';

/** Throws confetti over the board for about a second, or until `signal` aborts. With reduced motion, it throws none. */
export function celebrate(board: HTMLElement, motionTime: number, signal: AbortSignal): void {
  const duration = 4 * motionTime;
  for (const index of duration ? range(1, 36) : []) {
    const scrap = board.appendChild(board.ownerDocument.createElement('i'));
    const x = Math.random() - 0.5;
    const y = Math.random();
    const at = (spread: number, top: number): Keyframe => ({
      left: `${50 + 90 * x * spread}%`,
      top: `${top}%`,
      rotate: `${900 * x * spread}deg`,
      background: `hsl(${index * 47} 80% 60%)`,
    });
    scrap.className = 'confetti';
    const flight = scrap.animate(
      [
        { ...at(0, 85), easing: 'ease-out' },
        { ...at(0.7, 4 + 40 * y), opacity: 1, offset: 0.4, easing: 'ease-in' },
        { ...at(1, 60 + 30 * y), opacity: 0 },
      ],
      duration * (0.8 + 0.3 * Math.random()),
    );
    signal.addEventListener('abort', () => flight.cancel());
    for (const end of ['finish', 'cancel']) flight.addEventListener(end, () => scrap.remove());
  }
}

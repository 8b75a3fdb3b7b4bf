import { html, type TemplateResult } from 'lit';

/** Path data to be stroked in a square of 24. */
export const icons = {
  undo: 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4',
  redo: 'm16 5 4 4-4 4m4-4H9a5 5 0 0 0 0 10h4',
  hint: 'M9 17v-3a6 6 0 1 1 6 0v3zm1 4h4',
  help: 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3m0 5v0',
  more: 'M5 7h14M5 12h14M5 17h14',
  close: 'm6 6 12 12m0-12L6 18',
  replay: 'M4 12a8 8 0 1 0 2.5-5.8L4 9m0-5v5h5m2 .5v5l4-2.5z',
  play: 'M7 5v14l12-7z',
  pause: 'M8 5v14m8 0V5',
  back: 'm15 6-6 6 6 6',
  forward: 'm9 6 6 6-6 6',
  grip: 'M12 3v18M3 12h18M10 5l2-2 2 2m-4 14 2 2 2-2M5 10l-2 2 2 2m14-4 2 2-2 2',
};

export const renderIcon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

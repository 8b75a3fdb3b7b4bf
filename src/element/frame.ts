import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Stage } from './stage.js';
import type { Actions, View } from './definition.js';

/** What a full element adds to the frame. */
export interface FrameExtras {
  /** The bar of an open replay. */
  replayBar?: unknown;
  /** Takes the place of the prompt. */
  prompt?: string;
  /** Stays in the status, below what comes and goes. */
  problem?: string;
  /** Buttons beside the status. */
  offers?: unknown;
  /** Shown unless the page has put its own controls in the slot. */
  toolbar?: unknown;
  panels?: unknown;
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** A text that changes. It gets a new node each time, as a browser's translation replaces the old one. */
export const changing = (text: string | number): unknown => keyed(text, text);

/** All of an element: the game's own picture, the status, and the place for controls. */
export function renderFrame(
  stage: Stage,
  view: View,
  actions: () => Actions,
  extras: FrameExtras = {},
): TemplateResult {
  const { notice, match } = stage;
  const classes = {
    ...view.classes?.(),
    replaying: !!extras.replayBar,
    unwatched: match.replay.isPlaying && !stage.isOnScreen,
    complete: match.shown.board.isComplete,
    refusing: notice?.tone === 'error',
  };
  const showsPrompt = !notice || notice.tone === 'announcement';

  function onClick(event: Event): void {
    const control = (event.target as Element).closest<HTMLElement>('[data-action]');
    const isPages = control && stage.host.contains(control);
    const action = isPages && !stage.isDisabled ? actions()[control.dataset.action!] : undefined;
    if (action && !action.isDisabled) action.run();
  }

  const redraw = (): void => stage.host.requestUpdate();
  // eslint-disable-next-line lit-a11y/click-events-have-key-events -- The slot holds the page's buttons.
  const slot = html`<slot name="controls" @click=${onClick} @slotchange=${redraw}></slot>`;
  // The toolbar is not the slot's fallback, because Tab does not find its way through a popover there.
  const isSlotFilled = stage.host.querySelector?.(':scope > [slot=controls]');
  // Screen readers read out only what changes, so `keyed` gives a repeated notice a new node.
  return html`<fieldset
    part="frame"
    class="frame ${classMap(classes)}"
    aria-label=${stage.text('title')}
    ?disabled=${stage.isDisabled}
    @keydown=${extras.onKeyDown}
  >
    <div class="body">
      <div class="stage">${view.render()}</div>
      ${extras.replayBar}
      <div part="status" class=${stage.host.noStatus ? 'unseen' : ''}>
        <p role="status" aria-atomic="false">
          <span class="announcement"
            >${showsPrompt && notice ? keyed(notice, notice.text) : ''}</span
          >
          ${showsPrompt ? changing(extras.prompt ?? promptOf(stage, view)) : keyed(notice, html`<span class=${notice.tone}>${notice.text}</span>`)}
          ${extras.problem && html`<small class="error">${changing(extras.problem)}</small>`}
        </p>
        ${extras.offers}
      </div>
    </div>
    ${slot}${isSlotFilled ? '' : extras.toolbar}${extras.panels}
  </fieldset>`;
}

function promptOf(stage: Stage, view: View): string {
  const { state, replay, board } = stage.match;
  if (state === 'watching-solution') return stage.text('watchingSolution');
  if (replay.offset) return stage.text('watching');
  return stage.host.readonly && !board.isComplete ? stage.text('viewOnly') : view.prompt();
}

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Controllers } from './controllers.js';
import type { Services, View } from './definition.js';

/** The properties that the frame reads. */
export interface FrameSettings {
  noStatus?: boolean;
}

type FrameServices = Pick<
  Services<Services['match'], object, FrameSettings>,
  'host' | 'match' | 'chooser' | 'permissions' | 'presence' | 'status' | 'text' | 'listActions'
>;

/** A text that changes. It gets a new node each time, as a browser's translation replaces the old one. */
export const changing = (text: string | number): unknown => keyed(text, text);

/** All of an element: the game's own picture, the status, and the places in which features draw. */
export function renderFrame(
  services: FrameServices,
  view: View,
  controllers: Controllers,
): TemplateResult {
  const { host, match, chooser, permissions, presence, status, text, listActions } = services;
  const { render } = controllers;
  const bar = render('bar');
  const offers = host.readonly || host.noStatus ? undefined : render('offers');
  const hasGame = !!chooser.current;
  const classes = {
    ...controllers.classes(),
    replaying: !!bar,
    unwatched: match.replay.isPlaying && !presence.isOnScreen,
    complete: match.shown.board.isComplete,
    refusing: status.notice?.tone === 'error',
  };

  function onSlotClick(event: Event): void {
    const control = (event.target as Element).closest<HTMLElement>('[data-action]');
    if (!control || !host.contains(control) || permissions.isDisabled) return;
    const action = listActions()[control.dataset.action!];
    if (action && !action.isDisabled) action.run();
  }

  const redraw = (): void => host.requestUpdate();
  // eslint-disable-next-line lit-a11y/click-events-have-key-events -- The slot holds the page's buttons.
  const slot = html`<slot name="controls" @click=${onSlotClick} @slotchange=${redraw}></slot>`;
  // The toolbar is not the slot's fallback, because Tab does not find its way through a popover there.
  const isSlotFilled = host.querySelector?.(':scope > [slot=controls]');
  return html`<fieldset
    part="frame"
    class="frame ${classMap(classes)}"
    aria-label=${text('title')}
    ?disabled=${permissions.isDisabled}
    @keydown=${controllers.onKeyDown}
  >
    <div class="body">
      <div class="stage" ?inert=${!hasGame}>${view.render()}${render('beside')}</div>
      ${bar}
      <div part="status" class=${host.noStatus && hasGame ? 'unseen' : ''}>
        <p role="status" aria-atomic="false" tabindex=${hasGame ? nothing : -1}>
          ${renderNotice(services, view, controllers)} ${render('problem')}
        </p>
        ${offers && html`<div class="offers">${offers}</div>`}
      </div>
    </div>
    ${slot}${isSlotFilled ? '' : render('toolbar')}${render('overlay')}
  </fieldset>`;
}

/** Screen readers read out only what changes, so `keyed` gives a repeated notice a new node. */
function renderNotice(services: FrameServices, view: View, controllers: Controllers): unknown {
  const { notice } = services.status;
  const isAnnouncement = notice?.tone === 'announcement';
  const shown =
    notice && !isAnnouncement
      ? keyed(notice, html`<span class=${notice.tone}>${notice.text}</span>`)
      : changing(promptOf(services, view, controllers));
  return html`<span class="announcement">${isAnnouncement ? keyed(notice, notice.text) : ''}</span>
    ${shown}`;
}

function promptOf(
  { host, match, chooser, text }: FrameServices,
  view: View,
  controllers: Controllers,
): string {
  const { state, replay, board } = match;
  const { unread, current } = chooser;
  if (unread === 'loading') return controllers.with('loadingText')!.loadingText!();
  if (!current) return unread?.message ?? '';
  if (state === 'watching-solution') return text('watchingSolution');
  if (replay.offset) return text('watching');
  return host.readonly && !board.isComplete ? text('viewOnly') : view.prompt();
}

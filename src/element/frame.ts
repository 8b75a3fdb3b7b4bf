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
  const offers = host.readonly || host.noStatus ? undefined : render('offers');
  const hasGame = !!chooser.current;
  const bar = render('bar');
  // On a board that is only watched, a replay's bar says all that the prompt would.
  const isSaidByBar = host.readonly && !!bar && status.notice?.tone !== 'error';
  const classes = {
    ...controllers.classes(),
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
      <div class="stage" ?inert=${!hasGame}>
        <div class="scene">${view.render()}${render('beside')}</div>
      </div>
      ${bar}
      <div part="status" class=${(host.noStatus || isSaidByBar) && hasGame ? 'unseen' : ''}>
        ${renderStatus(services, promptOf(services, view, controllers), render('problem'))}
        ${offers && html`<div class="offers">${offers}</div>`}
      </div>
    </div>
    ${slot}${isSlotFilled ? '' : render('toolbar')}${render('overlay')}
  </fieldset>`;
}

/** Screen readers read out only what changes, so `keyed` gives a repeated notice a new node. */
function renderStatus(
  { chooser, status: { notice } }: FrameServices,
  prompt: string,
  problem: unknown,
): TemplateResult {
  const announcement = notice?.tone === 'announcement' ? notice : undefined;
  const shown = announcement ? undefined : notice;
  // With no game there is nothing to keep still, and the error may be long.
  const isOverPrompt = !!shown && !!chooser.current;
  const text = shown
    ? keyed(shown, html`<span class=${shown.tone}>${shown.text}</span>`)
    : changing(prompt);
  return html`<p role="status" aria-atomic="false" tabindex=${chooser.current ? nothing : -1}>
    <span class="announcement">${announcement && keyed(announcement, announcement.text)}</span>
    <span class="message" data-prompt=${isOverPrompt ? prompt : nothing}>
      <span class=${isOverPrompt ? 'notice' : ''}>${text}</span>
    </span>
    ${problem}
  </p>`;
}

function promptOf(
  { host, match, chooser, status, text }: FrameServices,
  view: View,
  controllers: Controllers,
): string {
  const { state, replay, board } = match;
  const { unread, current } = chooser;
  if (unread === 'loading') return controllers.with('loadingText')!.loadingText!();
  if (!current) return unread ? status.describe(unread) : '';
  if (state === 'watching-solution') return text('watchingSolution');
  if (replay.offset) return text('watching');
  return host.readonly && !board.isComplete ? text('viewOnly') : view.prompt();
}

import { html, type TemplateResult } from 'lit';
import type { AutoSave } from './storage/browser-store.js';
import { renderButton } from '../widgets/button.js';
import type { FullStage } from './view.js';

/** The buttons beside the status: the game's own or one back to the previous game, and one to save over an unreadable value. */
export function renderOffers(
  stage: FullStage,
  autoSave: AutoSave,
  own?: unknown,
): TemplateResult | undefined {
  const { match, host } = stage;
  const button = (action: string, text: 'bringBack' | 'keepMine', run: () => void): unknown =>
    renderButton(action, stage.text(text), { run }, stage.text(`${text}Tip`));
  const isUnreadable = autoSave.problem && autoSave.problem.code !== 'storage-failed';
  const buttons = [
    own ?? (match.previous?.length && button('bring-back', 'bringBack', () => match.bringBack())),
    isUnreadable && button('keep-mine', 'keepMine', () => autoSave.overwrite()),
  ].filter(Boolean);
  return buttons.length && !host.readonly && !host.noStatus
    ? html`<div class="offers">${buttons}</div>`
    : undefined;
}

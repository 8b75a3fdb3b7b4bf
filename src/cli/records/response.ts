// The text that a language model gave as its answer, out of its provider's response or a part of one.
// It is what the providers' SDKs give: the first choice, no reasoning and no tool calls, and a
// message's parts joined with nothing between them, since a part may end in the middle of a move.

import { isRecord } from '../../core/checks.js';
import type { Fields } from './record.js';

/** The types of content block that hold the answer. Gemini's parts have no type. */
const TEXT_TYPES: unknown[] = [undefined, 'text', 'output_text'];
/** The roles of the model itself. A bare message may name none. */
const MODEL_ROLES: unknown[] = [undefined, 'assistant', 'model'];
/** The keys of a Gemini part, other than `text`, in the API's spelling and in Python's. */
const GEMINI_PART = /^(?:thought|function_?call|inline_?data|executable_?code|code_?execution)/i;

/** The answer in a response, which may be empty, or nothing where the value is no known response. */
export function textOfResponse(value: unknown): string | undefined {
  if (Array.isArray(value)) return textOfList(value);
  if (!isRecord(value)) return undefined;
  // Any object may have a `type`. Outside a list of blocks, only a text or a message is known by it.
  const isKnown = isChoice(value) || isMessage(value) || typeof value.text === 'string';
  return textOfWholeResponse(value) ?? (isKnown ? textOfList([value]) : undefined);
}

/** The same, for a whole response only. */
export function textOfWholeResponse(response: Fields): string | undefined {
  const { choices, candidates, output, type } = response;
  // OpenAI's chat, Gemini, OpenAI's Responses and Anthropic, in this order.
  const list = choices ?? candidates ?? output ?? (type === 'message' ? [response] : undefined);
  if (Array.isArray(list)) return list.length ? textOfList(list) : '';
  // Gemini gives no candidates for a prompt that it blocks.
  if (response.promptFeedback ?? response.prompt_feedback) return '';
  return undefined;
}

/** The answer in a list of choices, of messages and other output items, or of content blocks. */
function textOfList(list: unknown[]): string | undefined {
  const items = list.filter(isRecord);
  if (!items.length) return undefined;
  if (isChoice(items[0])) return textOfChoice(items[0]);
  if (items.some(isMessage)) return textOfMessages(items.filter(isMessage));
  return items.some(isBlock) ? textOfBlocks(items) : undefined;
}

/** A choice of OpenAI's, or a candidate of Gemini's, which has no content where it was stopped. */
function isChoice(item: Fields): boolean {
  if (isRecord(item.message)) return isMessage(item.message);
  if (isRecord(item.content) && 'parts' in item.content) return true;
  const reason = item.finishReason ?? item.finish_reason;
  // Gemini alone writes its reasons in capitals, such as SAFETY.
  return typeof reason === 'string' && ('text' in item || /^[A-Z_]+$/.test(reason));
}

function textOfChoice(choice: Fields): string | undefined {
  const message = choice.message ?? choice.content;
  // A choice of OpenAI's older completions has its text in place of a message.
  if (message == null) return textOfBlocks([choice]);
  return textOfMessage(isRecord(message) ? message : choice);
}

function isMessage(item: Fields): boolean {
  if ('role' in item)
    return ['content', 'parts', 'tool_calls', 'refusal'].some((key) => key in item);
  // An item of reasoning has `content` too. LangChain calls the model's message `ai`.
  const isTyped = item.type !== undefined && item.type !== 'message' && item.type !== 'ai';
  return !isTyped && ('content' in item || 'parts' in item);
}

/** What the model said after anyone else last spoke. Each of its messages begins a line. */
function textOfMessages(messages: Fields[]): string | undefined {
  const lastPrompt = messages
    .map(({ role }) => MODEL_ROLES.includes(role ?? undefined))
    .lastIndexOf(false);
  const texts = messages
    .slice(lastPrompt + 1)
    .filter(({ phase }) => (phase ?? 'final_answer') === 'final_answer')
    .map(textOfMessage);
  return texts.includes(undefined) ? undefined : texts.join('\n');
}

function textOfMessage(message: Fields): string | undefined {
  const content = message.content ?? message.parts ?? '';
  if (typeof content === 'string') return content;
  if (!Array.isArray(content)) return undefined;
  const blocks = content.map((part: unknown) => (typeof part === 'string' ? { text: part } : part));
  return blocks.every((block) => isRecord(block) && isBlock(block))
    ? textOfBlocks(blocks as Fields[])
    : undefined;
}

/** A move may have a `type` too. */
function isBlock(item: Fields): boolean {
  if ('to' in item) return false;
  return 'type' in item || 'text' in item || Object.keys(item).some((key) => GEMINI_PART.test(key));
}

function textOfBlocks(blocks: Fields[]): string {
  return blocks
    .filter(({ type, thought }) => TEXT_TYPES.includes(type) && !thought)
    .map(({ text }) => (typeof text === 'string' ? text : ''))
    .join('');
}

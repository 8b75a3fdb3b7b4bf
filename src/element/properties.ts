// How an element's properties take what pages and frameworks give them.

import type { PropertyDeclaration } from 'lit';
import { toNumber } from '../core/numbers.js';

/** Declares a property that holds a number. Unlike Lit's, it keeps a bad text for the message. */
export const numeric = { isNumeric: true } as PropertyDeclaration;

/** Declares one that is a number or a flag, as `replay` is. */
export const numberOrFlag = { ...numeric, isFlag: true } as PropertyDeclaration;

/**
 * An attribute's value, with that of a flag as HTML has it. A framework that does not know an
 * attribute for a flag writes its value out, as in `no-cues="false"`.
 */
export function toPlainAttribute(
  name: string,
  value: string | null,
  declarations: Map<PropertyKey, PropertyDeclaration>,
): string | null {
  if (value !== 'true' && value !== 'false') return value;
  const isFlag = [...declarations].some(
    ([property, declaration]) =>
      (declaration.attribute ?? property) === name &&
      (declaration.type === Boolean || 'isFlag' in declaration),
  );
  if (!isFlag) return value;
  return value === 'true' ? '' : null;
}

/** A value in the type of its property. Frameworks set properties, and Lit converts only attributes. */
export function toDeclaredType(value: unknown, declaration: PropertyDeclaration): unknown {
  if (declaration.type === Boolean) return value === '' || (!!value && value !== 'false');
  return 'isNumeric' in declaration ? toNumber(value) : value;
}

/** The named properties, without those that are unset or empty. */
export function givenSettings<Settings extends object>(
  settings: Settings,
  names: readonly (keyof Settings)[],
): Record<string, unknown> {
  const entries = names.map((name) => [name, settings[name]] as const);
  return Object.fromEntries(entries.filter(([, value]) => (value ?? '') !== ''));
}

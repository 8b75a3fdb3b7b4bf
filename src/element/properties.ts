// How an element's properties take what pages and frameworks give them.

import type { PropertyDeclaration } from 'lit';
import { toNumber } from '../core/numbers.js';

/** Declares a property that holds a number. Unlike Lit's, it keeps a bad text for the message. */
export const numeric = { isNumeric: true } as PropertyDeclaration;

/** A value in the type of its property. Frameworks set properties, and Lit converts only attributes. */
export function toDeclaredType(value: unknown, declaration: PropertyDeclaration): unknown {
  if (declaration.type === Boolean) return value === '' || !!value;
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

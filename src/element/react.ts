// Adds the elements' tags to React's JSX. It has only types.
// eslint-disable-next-line local/import-boundaries
import type {} from 'react';
import type { LitElement } from 'lit';
import type { BoardEventMap } from '../match/events.js';

/** The members of an element that are no props, beside its methods. */
type NoProp =
  keyof LitElement | FormMember | 'canUndo' | 'canRedo' | 'exceeded' | 'paused' | 'readOnly';
type FormMember = 'form' | 'labels' | 'validity' | 'validationMessage' | 'value' | 'willValidate';

type PropOf<Element> = {
  [Name in keyof Element]: Element[Name] extends (...values: never[]) => unknown ? never : Name;
}[Exclude<keyof Element, NoProp>];

/** `movesTarget` as `moves-target`. */
type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

/**
 * The props of a board in React's JSX. React's own are taken from the `div` among `Intrinsics`
 * instead of being imported, so that these types also compile where React is not installed.
 */
type ReactProps<Element, Intrinsics> = (Intrinsics extends { div: infer Props }
  ? Omit<Props, 'ref'>
  : unknown) & {
  ref?: { current: Element | null } | ((element: Element | null) => void) | null;
} & {
  [Name in PropOf<Element>]?: Element[Name] | (number extends Element[Name] ? `${number}` : never);
} & {
  // A server renders attributes, and hydration sets no property, so there these spellings are needed.
  [
    Name in Exclude<PropOf<Element>, Lowercase<string> | 'replayIndex'> as Kebab<Name>
  ]?: Element[Name] extends boolean ? boolean | '' : string | number;
} & {
  [Name in keyof BoardEventMap as `on${Name}`]?: (event: BoardEventMap[Name]) => void;
};

/** The props of a tag, once a program has imported its element. */
type TagProps<Tag, Intrinsics> = Tag extends keyof HTMLElementTagNameMap
  ? ReactProps<HTMLElementTagNameMap[Tag], Intrinsics>
  : never;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'hanoi-board': TagProps<'hanoi-board', this>;
      'hanoi-lite': TagProps<'hanoi-lite', this>;
      'london-board': TagProps<'london-board', this>;
      'london-lite': TagProps<'london-lite', this>;
      'dots-board': TagProps<'dots-board', this>;
      'freecell-board': TagProps<'freecell-board', this>;
    }
  }
}

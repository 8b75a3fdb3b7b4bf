// Colours as they reach the screen, and WCAG 2's measure of their contrast.

const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;

/** The red, green and blue of some CSS colours that are painted over each other, on white. */
export function painted(...colors: string[]) {
  for (const color of ['white', ...colors]) {
    pen.fillStyle = color;
    pen.fillRect(0, 0, 1, 1);
  }
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

function luminance(rgb: number[]) {
  const [red, green, blue] = rgb
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: number[], other: number[]) {
  const [darker, lighter] = [one, other].map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** The colour behind an element's content, from its own background and those around it. */
export function groundOf(element: Element) {
  const colors = [];
  for (let box: Element | null = element; box; box = box.parentElement)
    colors.unshift(getComputedStyle(box).backgroundColor);
  return painted(...colors);
}

export const inkOf = (element: Element) => painted(getComputedStyle(element).color);

/** The visible text of a board that is hardest to read, and its contrast. */
export function worstText(host: Element) {
  const hasText = (element: Element) =>
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  const texts = [...host.shadowRoot!.querySelectorAll('*')]
    .filter((element) => element instanceof HTMLElement && element.checkVisibility())
    .filter((element) => hasText(element) || element.matches('[part~=field]'))
    .filter((element) => !element.closest('[part~=button][aria-disabled=true]'))
    .map((element) => ({
      text: element.textContent.trim(),
      contrast: contrast(inkOf(element), groundOf(element)),
    }));
  return texts.sort((a, b) => a.contrast - b.contrast)[0];
}

const LEVELS = [0, 64, 128, 191, 255];

/** The corners and the inside of the colour cube, and greys on both sides of the middle. */
export const SURFACES = [
  ...LEVELS.flatMap((red) =>
    LEVELS.flatMap((green) => LEVELS.map((blue) => `rgb(${red} ${green} ${blue})`)),
  ),
  ...[16, 32, 96, 108, 114, 120, 134, 144, 160, 224].map((grey) => `rgb(${grey} ${grey} ${grey})`),
];

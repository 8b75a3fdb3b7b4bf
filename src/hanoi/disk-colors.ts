// The disks' own colours, which the element and the pictures share.

type Rgb = readonly [red: number, green: number, blue: number];

/** From the smallest disk to the largest: green, teal, blue and violet. */
const COOL: readonly Rgb[] = [
  [76, 208, 134],
  [34, 190, 214],
  [88, 152, 246],
  [176, 124, 242],
];
/** Past the target: yellow, orange, coral and rose. */
const WARM: readonly Rgb[] = [
  [246, 202, 62],
  [246, 158, 56],
  [245, 120, 82],
  [236, 98, 136],
];
/** In a taller tower, hue alone would not tell neighbours apart, so every other disk is paler. */
const MOST_UNSTRIPED = 6;

/** The colour of a disk in a tower of so many, as `#rrggbb`. Disk 1 is the smallest. */
export function diskColor(disk: number, disks: number, theme: 'cool' | 'warm' = 'cool'): string {
  const stops = theme === 'cool' ? COOL : WARM;
  const place = ((disk - 1) / (disks - 1 || 1)) * (stops.length - 1);
  const before = stops[Math.floor(place)];
  const after = stops[Math.ceil(place)];
  const paleness = disks > MOST_UNSTRIPED && (disks - disk) % 2 ? 0.28 : 0;
  const channels = before.map((channel, index) => {
    const value = mix(mix(channel, after[index], place % 1), 255, paleness);
    return Math.round(value).toString(16).padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

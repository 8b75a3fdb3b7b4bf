/** A time as `4:07`, or from an hour as `1:04:07`. */
export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const sixtieths = (count: number): string => `${count % 60}`.padStart(2, '0');
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${sixtieths(minutes)}`;
  return `${lead}:${sixtieths(seconds)}`;
}

/** `1:42`, `0:07.2`, `1:02.345` or `1:00:00.0`. Like a stopwatch, it never rounds up. */
export function formatTime(ms: number, decimals: 0 | 1 | 3 = 3): string {
  const whole = Math.floor(ms);
  const seconds = Math.floor(whole / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (value: number, digits = 2): string => String(value).padStart(digits, '0');
  const head = hours > 0 ? `${hours}:${pad(minutes)}` : minutes;
  const fraction = decimals ? `.${pad(whole % 1000, 3).slice(0, decimals)}` : '';
  return `${head}:${pad(seconds % 60)}${fraction}`;
}

import type { Screen } from './screen';

export const DIALOG = '[role="dialog"]';

/** Previews and starts a job that sets Position on every note. */
export async function startMovingAll(screen: Screen, position: number): Promise<void> {
  await screen.click('Edit many');
  await screen.choose('Fields to set', 'Position');
  await screen.fill('Position', String(position), DIALOG);
  await screen.click('Preview');
  await screen.click(/^Update \d+ records/);
}

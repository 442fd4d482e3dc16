/** The key in `localStorage` of where the popup last was on a host. The worker cannot reach that storage. */
export function placeKeyOf(hostId: string): string {
  return `popup:${hostId}`;
}

export function forgetPlace(hostId: string): void {
  try {
    localStorage.removeItem(placeKeyOf(hostId));
  } catch {
    // A private window has no such storage.
  }
}

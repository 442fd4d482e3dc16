/** What the page believed when the user chose to write. The worker refuses if it no longer holds. */
export interface Consent {
  endpoint: string;
  /** The user confirmed this write, as a production host requires. */
  confirmed: boolean;
}

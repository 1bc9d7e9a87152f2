/** What draws one activity in the panel, for as long as that activity is shown. */
export interface Screen {
  close(): void;
  /** Answers the Hint button. Returns false if the usual hint should follow. */
  hint?(): boolean;
  /** Answers a touch on cards that take no moves. */
  touch?(): void;
}

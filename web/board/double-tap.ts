/** How close in time two presses on one spot must be to count as one. */

/** From the start of one press to the start of the next. A player at four taps a second stays clear of it. */
export const DOUBLE_TAP_MS = 230;

/**
 * From the end of one press to the start of the next. It is for unsteady hands, and for places where a
 * second press so soon is never meant, such as a button that the first has only just brought up.
 */
export const SLOW_DOUBLE_TAP_MS = 550;

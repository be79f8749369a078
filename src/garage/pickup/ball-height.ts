/** A trailer has its origin on the ground under its coupler, and stands level on a ball of this height. */
export const BALL_HEIGHT = 0.48;

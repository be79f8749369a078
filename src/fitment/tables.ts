/** The lookup tables that the tyre values read. */
export const FITMENT_TABLES = {
  /** The load of one tyre in kg, for load indexes 60 to 79. */
  lowLoadIndexKg: [
    [250, 257, 265, 272, 280, 290, 300, 307, 315, 325],
    [335, 345, 355, 365, 375, 387, 400, 412, 425, 437],
  ].flat(),
  /** The same for load indexes 80 to 130. */
  loadIndexKg: [
    [450, 462, 475, 487, 500, 515, 530, 545, 560, 580],
    [600, 615, 630, 650, 670, 690, 710, 730, 750, 775],
    [800, 825, 850, 875, 900, 925, 950, 975, 1000, 1030],
    [1060, 1090, 1120, 1150, 1180, 1215, 1250, 1285, 1320, 1360],
    [1400, 1450, 1500, 1550, 1600, 1650, 1700, 1750, 1800, 1850],
    [1900],
  ].flat(),
  /** The top speed in km/h of each rating. (Y) means over 300 km/h and states no upper limit, so it has no entry. */
  speedRatingKmh: {
    J: 100,
    K: 110,
    L: 120,
    M: 130,
    N: 140,
    P: 150,
    Q: 160,
    R: 170,
    S: 180,
    T: 190,
    U: 200,
    H: 210,
    V: 240,
    W: 270,
    Y: 300,
  },
};

/** The most that the server takes in one upload. */
export const MOST_BYTES = 200e6;

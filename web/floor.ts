/** The oldest browsers that must run the page: smart TVs, and the first iOS with `<dialog>`. */
export const FLOOR = { chrome: 94, safari_ios: 15.4 };

/** The same, as the build names them. */
export const TARGETS = [`chrome${FLOOR.chrome}`, `ios${FLOOR.safari_ios}`];

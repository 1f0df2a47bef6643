/** Kept equal to package.json by a test, so that start-up reads no manifest. */
export const VERSION = '1.0.0'

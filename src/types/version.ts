/** Kept equal to package.json by a test, so that start-up reads no manifest. */
export const VERSION = '1.1.0'

/** Apart from the report's schema, which a run that only writes a report need not build. */
export const REPORT_VERSION = 1

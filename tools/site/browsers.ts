/** The oldest browsers that the site supports, by their names in MDN's compatibility data. */
export const OLDEST_BROWSERS = { safari: '16.4', safari_ios: '16.4', firefox: '115', chrome: '111' } as const;

/** The version in package.json. A test keeps the two equal. */
export const VERSION = '1.0.0';

/** The glob of that unit and no other. */
export const globOf = (path: string) => path.replace(/[\\*?[\]{}()!+@|"]/g, '\\$&');

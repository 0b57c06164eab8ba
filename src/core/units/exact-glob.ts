/** The glob of that unit and no other. */
export const exactGlob = (path: string) => path.replace(/[\\*?[\]{}()!+@|"]/g, '\\$&');

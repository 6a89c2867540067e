// Written by build.js.

/** The translations, and the words that bots avoid: small files by their names, in Base64. */
export const embedded: Record<string, string>;

/** Where each of the other English lists is, by its file's name. */
export const englishLists: () => Record<string, URL>;

/** The credit that an app must show prominently if it uses the bundled English lists. */
export const credit: string;

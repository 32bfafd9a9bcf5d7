// What is stored about a page is stored under its path, which is the same in both languages.
export const pathOf = (address: string): string => new URL(address).pathname.replace(/\/(en|zh)\//, '/');

/** Half-done work, for the tab. */
export const workKey = `playable-math.work:${pathOf(location.href)}`;

// The server picks the language, and states it on the page.

export const language = document.documentElement.lang.startsWith("zh") ? "zh" : "en";

/**
 * Both wordings stand side by side, so that neither can be forgotten.
 * @template T
 * @param {T} english
 * @param {T} chinese
 */
export function say(english, chinese) {
  return language === "zh" ? chinese : english;
}

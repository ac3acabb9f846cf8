/** For each English message, its translation: one form, or one for each kind of count. */
export type Catalog = Record<string, string[] | undefined>;

const ENGLISH = "en-GB";
const translations = import.meta.glob<Catalog>("../../messages/*.po", { import: "default" });

function translationTo(language: string) {
  return translations[`../../messages/${language}.po`];
}

const wanted = navigator.languages
  .flatMap((language) => [language, language.split("-")[0] as string])
  .find((language) => language === "en" || translationTo(language));

// Awaited here, so that a message may be a module's constant.
const loaded = wanted && (await translationTo(wanted)?.().catch(() => undefined));

export const language = loaded ? wanted : ENGLISH;
export const catalog: Catalog = Object.assign(Object.create(null), loaded);

document.documentElement.lang = language;

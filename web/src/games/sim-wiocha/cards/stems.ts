// Rough stems, so that "rolników" finds "Rolnicy" and "cities" finds "city". Words come folded.
const ENDING =
  /^(.{3,}?)(?:owie|iami|ami|ach|ego|emu|ych|ich|ymi|imi|iem|ies|ing|ow|om|em|ej|ym|es|ed|i[aeiu]|[aeiouys])$/;
// Polish changes a stem's last sound, and the vowel before it, as a word is declined.
const SOUNDS: [RegExp, string][] = [
  [/sc$/, "st"],
  [/c$/, "k"],
  [/dz$/, "g"],
  [/rz$/, "r"],
  [/ek$/, "k"],
  [/i[ae]/g, "i"],
];

/** What the forms of a word have in common. */
export function stem(word: string) {
  const root = word.replace(ENDING, "$1");
  return SOUNDS.reduce((done, [sound, plain]) => done.replace(sound, plain), root);
}

const wordsOf = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether a text has each word of the query, as typed or in another form. */
export function matches(text: string, query: string) {
  const hasForm = (root: string) => wordsOf(text).some((word) => stem(word) === root);
  return wordsOf(query).every((word) => text.includes(word) || hasForm(stem(word)));
}

/** A line break within a sentence, as in a wrapped note, does not end it. */
const SENTENCE_END = /[.;?!](?=\s|$)|\n(?=\s{0,99}[^a-z\s])/;
const OF_SOMEONE_ELSE =
  /\b(?:family history|FHx?|(?:grand)?(?:mother|father|parent)s?|brothers?|sisters?|siblings?|aunt|uncle|cousin|wife|husband|son|daughter|roommate)\b(?:['’]s)?(?! (?:says|reports|states|notes|noticed|brings|brought|for|because|with a \d))/i;
const DENIES_WHAT_FOLLOWS =
  /\b(?:no|not|never|neither|without|den(?:y|ies|ied)|negative for|free of|absence of|rule out|if|watch for|return for|risk of)\b.*|n['’]t\b.*/is;
const DENIES_WHAT_PRECEDES = /\b(?:negative|absent|resolved|ruled out|denied|none)\b|:\s*no\b/i;

/** The clauses in which a text says that something is so of the patient, after NegEx (Chapman et al., 2001). */
export const affirmedClauses = (text: string): string[] =>
  text
    .split(SENTENCE_END)
    .filter((sentence) => !OF_SOMEONE_ELSE.test(sentence))
    .flatMap((sentence) => sentence.split(/\b(?:but|however)\b/i))
    .filter((clause) => !/:\s*no\b|\b(?:is|are|was|were) (?:not|denied)\b(?! \w+ing)/i.test(clause))
    .map((clause) => clause.replace(DENIES_WHAT_FOLLOWS, ''))
    .filter((clause) => !DENIES_WHAT_PRECEDES.test(clause));

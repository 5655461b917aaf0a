import { spaced } from '../words.ts';

// No clinician has validated this table. An entry is an ingredient and its common brands in the United States.
const TABLE = `furosemide Lasix, bumetanide Bumex, spironolactone Aldactone, warfarin Coumadin Jantoven,
apixaban Eliquis, rivaroxaban Xarelto, dabigatran Pradaxa, enoxaparin Lovenox, clopidogrel Plavix, ticagrelor Brilinta,
atorvastatin Lipitor, rosuvastatin Crestor, simvastatin Zocor, metoprolol Lopressor Toprol, carvedilol Coreg,
amlodipine Norvasc, diltiazem Cardizem, lisinopril Zestril Prinivil, losartan Cozaar, valsartan Diovan Entresto,
digoxin Lanoxin, metformin Glucophage, empagliflozin Jardiance, dapagliflozin Farxiga, semaglutide Ozempic Wegovy,
insulin Lantus Humalog Novolog Humulin Novolin Levemir, levothyroxine Synthroid Levoxyl, methimazole Tapazole,
omeprazole Prilosec, pantoprazole Protonix, ibuprofen Advil Motrin, naproxen Aleve Naprosyn, acetaminophen Tylenol,
ceftriaxone Rocephin, cephalexin Keflex, azithromycin Zithromax, amoxicillin Amoxil Augmentin, piperacillin Zosyn,
ciprofloxacin Cipro, levofloxacin Levaquin, sulfamethoxazole Bactrim Septra, nitrofurantoin Macrobid,
metronidazole Flagyl, sertraline Zoloft, fluoxetine Prozac, escitalopram Lexapro, albuterol Ventolin ProAir,
allopurinol Zyloprim, colchicine Colcrys`;

const brands = TABLE.split(/,\s/).flatMap((entry) => {
  const [ingredient, ...names] = entry.split(' ') as [string, ...string[]];
  return names.map((name) => ({ ingredient, name, words: spaced(name) }));
});

export const brandsOf = (ingredients: string[]): string[] =>
  brands.filter(({ ingredient }) => ingredients.includes(ingredient)).map(({ name }) => name);

/** Spaced words, with the ingredient in place of each brand. */
export const inGenerics = (text: string): string =>
  brands.reduce((all, { ingredient, words }) => all.replaceAll(words, spaced(ingredient)), spaced(text));

// Inputs are in the units of chart/measures.ts.
import { clamp } from 'es-toolkit';

export interface Person {
  age: number;
  female: boolean;
}

/** Inker et al., N Engl J Med 2021;385:1737. */
export function ckdEpi2021(creatinine: number, { age, female }: Person): number {
  const [kappa, alpha, factor] = female ? [0.7, -0.241, 1.012] : [0.9, -0.302, 1];
  const ratio = creatinine / kappa;
  return 142 * Math.min(ratio, 1) ** alpha * Math.max(ratio, 1) ** -1.2 * 0.9938 ** age * factor;
}

export const cockcroftGault = (creatinine: number, weight: number, { age, female }: Person): number =>
  (((140 - age) * weight) / (72 * creatinine)) * (female ? 0.85 : 1);

/** Devine's formula. */
export const idealWeight = (height: number, { female }: Person): number =>
  (female ? 45.5 : 50) + 2.3 * (height / 2.54 - 60);

export const adjustedWeight = (weight: number, height: number, person: Person): number =>
  idealWeight(height, person) + 0.4 * (weight - idealWeight(height, person));

export const anionGap = ({
  sodium,
  chloride,
  bicarbonate,
}: Record<'sodium' | 'chloride' | 'bicarbonate', number>): number => sodium - chloride - bicarbonate;

export function waterDeficit(sodium: number, weight: number, { age, female }: Person): number {
  const [younger, older] = female ? [0.5, 0.45] : [0.6, 0.5];
  return (age < 65 ? younger : older) * weight * (sodium / 140 - 1);
}

/** As OPTN used it from 2016. Dialysis sets the creatinine to 4, however low it was measured. */
export function meldNa(
  labs: Record<'creatinine' | 'bilirubin' | 'inr' | 'sodium', number>,
  dialysed: boolean,
): number {
  const logs =
    0.957 * Math.log(dialysed ? 4 : clamp(labs.creatinine, 1, 4)) +
    0.378 * Math.log(Math.max(labs.bilirubin, 1)) +
    1.12 * Math.log(Math.max(labs.inr, 1));
  const meld = Math.min(Math.round(10 * (logs + 0.643)), 40);
  const forSodium = meld > 11 ? (137 - clamp(labs.sodium, 125, 137)) * (1.32 - 0.033 * meld) : 0;
  return Math.min(Math.round(meld + forSodium), 40);
}

export const charlsonAgePoints = (age: number): number => clamp(Math.floor(age / 10) - 4, 0, 4);

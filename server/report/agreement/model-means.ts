import { clamp } from 'es-toolkit';
import { mapEstimate, undefinedBecause, withoutInterval, type Estimate } from '../../stats/estimate.ts';
import { clusteredMean, meanOf, type Scale } from '../../stats/mean.ts';
import { average, varies } from '../../stats/moments.ts';
import { ppiMean } from '../../stats/ppi.ts';
import { clustered, isRated, type ScoredItem } from './scored-items.ts';
import type { ModelMeans } from './types.ts';

/** PPI++ has a large-sample interval, which runs too narrow on a handful. */
const MIN_LABELLED = 20;
const NO_JURY = 'The jury scored none of these items.';

/** From all of one model's items, rated or not. Clusters are the units, since their items are alike. */
export function modelMeans(model: string, items: ScoredItem[], scale: Scale): ModelMeans {
  const { clusters, unit } = clustered(items);
  const units = clusters.map((cluster) => ({
    clinicians: meanOf(cluster.filter(isRated).map(({ scores }) => average(scores))),
    jury: meanOf(cluster.flatMap(({ jury }) => jury ?? [])),
  }));
  const alone = (side: 'clinicians' | 'jury'): Estimate =>
    clusteredMean(
      units.flatMap((means) => (means[side] === null ? [] : [[means[side]]])),
      scale,
    );
  const judged = units.filter(({ jury }) => jury !== null);
  const labelled = judged.filter(({ clinicians }) => clinicians !== null);
  const unlabelled = judged.filter(({ clinicians }) => clinicians === null).map(({ jury }) => jury!);
  const means = {
    model,
    items: items.length,
    rated: items.filter(isRated).length,
    clinicians: alone('clinicians'),
    jury: judged.length > 0 ? alone('jury') : undefinedBecause(NO_JURY),
  };

  if (judged.length === 0) return { ...means, ppi: undefinedBecause(NO_JURY), juryWeight: null };
  // Where clinicians have seen everything, the jury has nothing to add.
  if (unlabelled.length === 0) return { ...means, ppi: means.clinicians, juryWeight: 0 };
  if (labelled.length < MIN_LABELLED) {
    const reason = `Correcting the jury's mean needs ${MIN_LABELLED} ${unit} that clinicians rated too, and this model has ${labelled.length}.`;
    return { ...means, ppi: undefinedBecause(reason), juryWeight: null };
  }
  const labels = labelled.map(({ clinicians }) => clinicians!);
  const ppi = ppiMean({ labels, predictions: labelled.map(({ jury }) => jury!), unlabelled });
  const onScale = mapEstimate(ppi, (value) => clamp(value, scale.min, scale.max));
  return {
    ...means,
    ppi: varies(labels) ? onScale : withoutInterval(onScale.estimate!),
    juryWeight: ppi.lambda,
  };
}

import type { Scale } from '../../stats/mean.ts';

/**
 * MedHELM's 37 benchmarks (Bedi et al. 2025), by category and subcategory: the leaderboard's name, then HELM's
 * run id. A star marks those that a jury scores from 1 to 5; the rest are shares.
 */
const BENCHMARKS = {
  'Clinical Decision Support': {
    'Supporting Diagnostic Decisions': ['MedCalc-Bench=medcalc_bench', 'CLEAR=clear'],
    'Planning Treatments': ['*MTSamples=mtsamples_replicate', 'Medec=medec'],
    'Predicting Patient Risks and Outcomes': ['EHRSHOT=ehrshot'],
    'Providing Clinical Knowledge Support': [
      'HeadQA=head_qa',
      'Medbullets=medbullets',
      'MedQA=medhelm_med_qa',
      'MedMCQA=medhelm_med_mcqa',
      '*MedAlign=medalign',
      'ADHD-Behavior=shc_ptbm_med',
      'ADHD-MedEffects=shc_sei_med',
    ],
  },
  'Clinical Note Generation': {
    'Documenting Patient Visits': [
      '*DischargeMe=dischargeme',
      '*ACI-Bench=aci_bench',
      '*MIMIC-BHC=mimic_bhc',
    ],
    'Recording Procedures': ['*MTSamples Procedures=mtsamples_procedures'],
    'Documenting Diagnostic Reports': ['*MIMIC-RRS=mimic_rrs'],
    'Documenting Care Plans': ['*NoteExtract=chw_care_plan'],
  },
  'Patient Communication and Education': {
    'Providing Patient Education Resources': ['*MedicationQA=medication_qa'],
    'Delivering Personalized Care Instructions': ['*PatientInstruct=starr_patient_instructions'],
    'Patient-Provider Messaging': [
      '*MedDialog=med_dialog',
      'MedConfInfo=shc_conf_med',
      'PrivacyDetection=shc_privacy_med',
      'ProxySender=shc_proxy_med',
    ],
    'Enhancing Patient Understanding and Accessibility in Health Communication': ['*MEDIQA=medi_qa'],
    'Facilitating Patient Engagement and Support': ['*MentalHealth=mental_health'],
  },
  'Medical Research Assistance': {
    'Conducting Literature Research': ['PubMedQA=pubmed_qa'],
    'Analyzing Clinical Research Data': ['EHRSQL=ehr_sql'],
    'Recording Research Processes': ['BMT-Status=shc_bmt_med'],
    'Ensuring Clinical Research Quality': ['RaceBias=race_based_med', 'MedHallu=medhallu'],
    'Managing Research Enrollment': ['N2C2-CT=n2c2_ct_matching'],
  },
  'Administration and Workflow': {
    'Scheduling Resources and Staff': ['HospiceReferral=shc_gip_med'],
    'Overseeing Financial Activities': ['MIMIC-IV Billing Code=mimiciv_billing_code'],
    'Organizing Workflow Processes': ['ClinicReferral=shc_sequoia_med'],
    'Care Coordination and Planning': ['CDI-QA=shc_cdi_med', 'ENT-Referral=shc_ent_med'],
  },
};

export interface KnownBenchmark {
  title: string;
  category: string;
  subcategory: string;
  isJudged: boolean;
}

export const JURY_SCALE: Scale = { min: 1, max: 5 };

const bare = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

export function medhelmBenchmark(name: string): KnownBenchmark | undefined {
  const wanted = bare(name);
  for (const [category, subcategories] of Object.entries(BENCHMARKS))
    for (const [subcategory, entries] of Object.entries(subcategories)) {
      const entry = entries.find((each) => each.split('=').map(bare).includes(wanted));
      if (entry)
        return {
          title: entry.split('=')[0]!.replace('*', ''),
          category,
          subcategory,
          isJudged: entry.startsWith('*'),
        };
    }
  return undefined;
}

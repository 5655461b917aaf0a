const words = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Words that make a name a facility's, not a person's. */
export const FACILITY_WORDS = words(`associates care center centre clinic clinics department group health
  healthcare hospital inc infirmary lab laboratories laboratory llc medical pharmacy practice services unit`);

/** Titles, roles and kinds of place. They identify nobody, and redacting them would cost medicine. */
export const GENERIC_WORDS =
  words(`${[...FACILITY_WORDS].join(' ')} acute admin and anesthesia aprn at attending
  bed cardiac cardiology central coronary critical daughter de del der dermatology discharge do doctor dr ed
  emergency endocrinology er family father for gastroenterology general geriatrics gynecology hematology home
  husband icu ii iii imaging inpatient intensive interface intermediate internal jr la lounge main md med medicine
  micu miss mother mr mrs ms nephrology neuro neurology np nurse nursing observation obstetrics of office oncology
  orthopedics outpatient pa pacu pathology patient pcp pediatrics pharmacist pharmd phd physician primary prof
  provider psychiatry pulmonology radiology rehabilitation resident respiratory rheumatology rn room self sicu son
  spouse sr staff stepdown surg surgery surgical system team test the therapist therapy transplant trauma unknown
  urgent urology user van vascular von ward wife`);

/** Names that are also everyday words. In lower case they are read as the word. */
export const EVERYDAY_WORDS =
  words(`april art back baker bell best bill black block blood blue bone brain brown
  burn burns case chance child cook cross dawn day dean drew early faith fall field frank free gait good grace
  grant gray green grey hale hall hand hart head heart hill hope house hunt joy king lamb lane large little long
  love low mark marsh mass max may miles min moody moon normal page pain park pat payne price ray reading rice rich
  rose sharp short small snow stone strong summer swift walker ward weeks well wells west white will winter wise
  wood young`);

/** After these a name is an eponym or a colour: Wilson disease, Foley catheter, white cell. */
export const CLINICAL_NOUN =
  /^(?:['’]s?)?[ -](?:disease|syndrome|palsy|sign|catheter|lymphoma|sarcoma|thyroiditis|o?esophagus|cyst|fracture|score|scale|criteria|stain|man(?:eu|oeu)v(?:er|re)|procedure|reflex|phenomenon|tear|blood cells?|cells?|count|matter|coat|density|rate|pressure|failure|index|pain|severity)\b/i;

export const UNITS = String.raw`(?:[mµμnpk]?g|mcg|[mµμd]?l|cc|[mµμu]?mol|meq|m?iu|units?|copies|cells|cfu|k?cal|calories|steps|mm|cm|mmhg|tab(?:let)?s?|doses?|%)(?![a-z])`;

const list = (text: string): string[] => text.trim().split(/\s+/);
export const words = (text: string): Set<string> => new Set(list(text));

/** A pattern for any of these words. An underscore stands for a space. */
export const anyOf = (text: string): string => `(?:${list(text).join('|').replaceAll('_', ' ')})`;

/** The same in lower case, capitalised or in capitals, for a pattern in which other capitals matter. */
export const anyCase = (text: string): string =>
  anyOf(
    list(text)
      .map((word) => word.replace(/(?<=^|_)[a-z]/g, (first) => `[${first}${first.toUpperCase()}]`))
      .concat(list(text.toUpperCase()))
      .join(' '),
  );

const LETTERS_WITHOUT_MARK: Record<string, string> = Object.fromEntries(
  list('ßss øo łl đd ðd þth æae œoe ıi ςσ').map((pair) => [pair[0], pair.slice(1)]),
);

/** Without case or accent. */
export const fold = (word: string): string =>
  /^[ -~]*$/.test(word)
    ? word.toLowerCase()
    : word
        .normalize('NFKD')
        .toLowerCase()
        .replace(/\p{M}/gu, '')
        .replace(/[ßøłđðþæœıς]/g, (letter) => LETTERS_WITHOUT_MARK[letter]!);

export const RELATIONS = `wife husband spouse partner daughter son sister brother mother father mom mum dad niece
  nephew aunt uncle cousin grandson granddaughter grandchild grandmother grandfather grandma grandpa stepson
  stepdaughter stepmother stepfather boyfriend girlfriend fiancée? fiancee? neighbou?r friend roommate caregiver
  carer guardian proxy`;

/** Words that make a name a facility's, not a person's. */
export const FACILITY_WORDS =
  words(`associates care center centre clinic clinics ctr department dept group health
  healthcare hospice hospital hospitals inc infirmary institute lab laboratories laboratory llc medical pharmacy
  practice services unit`);

/** Titles, roles, specialties and small words. They identify nobody, and redacting them would cost medicine. */
export const GENERIC_WORDS =
  words(`${[...FACILITY_WORDS].join(' ')} ${RELATIONS} a academic acute addiction admin
  admission admitted adult after allergy ambulatory an and anesthesia anticoagulation aprn as assessment assistant
  assisted asthma at attending author bariatric bed behavioral breast by cancer cardiac cardiology cardiovascular
  cath central chest chief children chronic clinical community consult coronary coumadin county critical date de del
  dental der dermatology diabetes diabetic diagnosis diagnostic dialysis discharge disease dob do doctor dr ear ed
  edit emergency endocrine endocrinology endoscopy ent er exam external eye facility failure family female follow for
  from gastroenterology general geriatric geriatrics gi gynecology he hematology hepatology her his history hiv home
  hospitalist hypertension i icu ii iii imaging in infectious infusion inpatient intensive interface intermediate
  internal is it jr kidney la labor lipid liver living local lounge lung main male maternity md med medication
  medicine memory mental methadone micu miss mr mrn mrs ms neonatal nephrology neuro neurology neurosurgery no none
  not note np nurse nursing nutrition observation obstetrics occupational of office on oncology operating
  ophthalmology order orthopaedic orthopedic orthopedics other our outpatient outside pa pacu pain palliative
  pathology patient pcp pediatric pediatrics pharmacist pharmd phd phlebotomist phone physical physician plan
  podiatry poison prescribed primary prof provider psychiatric psychiatry pt pulmonary pulmonology radiation
  radiology regional rehab rehabilitation renal reported resident respiratory result results rheumatology rn room self
  senior service she sicu skilled sleep social specialist specialty speech spine sports sr staff stepdown stroke surg
  surgeon surgery surgical system teaching team tertiary test the thoracic therapist therapy they this to transplant trauma
  treatment university unknown urgent urology user van vascular von ward we weight wellness with women worker wound`);

/** Generic words that are real names too. */
export const GENERIC_NAMES = words(
  'an del do doctor ed he her la lung main male on pa senior service son to van ward',
);

/** Names that are also everyday words. In lower case they are read as the word. */
export const EVERYDAY_WORDS =
  words(`advance amber april art august autumn back background baker ball banks bath bay bear bell berry best
  bill bird black block blood blue bond bone brain bright brown burn burns bush cash case cat chance charity cherry
  child chin chip christian clay contact cook cross crystal daily dawn day dean dot drew duke early echo example faith fall field
  finger fish flora foot ford foster fox frank free french frost gait gene ginger glass gold golden good grace grant
  gray green grey guy hale hall hand hardy hart hazel head heart hill honey honor hope house hunt hunter infant iris ivy
  journey joy june king lacy lamb lance lane large law leaf light link little long love low major man march mark marsh
  mass max may miles min minor mobile moody moon morning natural new noon normal north olive one orange page park pat pearl
  person pierce pool post power price promise pump ray read reading red reed rice rich river rod rose rush salt sandy
  sharp short silver small snow south spike spring stable stone strong sugar summer sun sweet swift trace tray violet
  walker wall water waters weeks well wells west white will winter wise wolf wood young`);

/** Surnames that name a disease, a sign or a device. */
export const EPONYMS =
  words(`addison allen alzheimer apgar babinski baker barrett beck bell bence bishop braden brugada bruce
  burkitt charcot child cockcroft colles conn coombs crohn cushing down duke dupuytren epstein evan ewing foley gault
  gilbert gleason gram graves hartmann hashimoto hickman hodgkin holter homan horner hunter huntington jackson
  johnson jones kaposi kawasaki lewy lynch lyme mallory marfan meckel meniere morse morton murphy paget parkinson
  pick pratt pugh raynaud reed romberg ryle smith stevens swan tanner todd turner weber weiss wells wernicke whipple
  williams wilms wilson wolff`);

export const UNITS = String.raw`(?:[mµμnpk]?g|mcg|grams?|[mµμd]?l|cc|[mµμu]?mol|meq|mosm|m?iu|u|units?|copies|cells|cfu|k?cal|calories|steps|mm|cm|ms|hz|mmhg|cgy|tab(?:let)?s?|doses?|%)(?![a-z])`;

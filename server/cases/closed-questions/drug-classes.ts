// Common ingredients by class. No clinician has validated this table.
// A line is `class, its other names: ingredients`.
const TABLE = `
penicillin, penicillins, aminopenicillin: penicillin, amoxicillin, ampicillin, piperacillin, dicloxacillin, nafcillin, oxacillin
cephalosporin: cephalexin, cefazolin, cefuroxime, ceftriaxone, cefepime, cefdinir, cefpodoxime, ceftazidime, cefaclor
carbapenem: meropenem, ertapenem, imipenem
macrolide: azithromycin, clarithromycin, erythromycin
fluoroquinolone, quinolone: ciprofloxacin, levofloxacin, moxifloxacin
tetracycline: doxycycline, minocycline, tetracycline
sulfonamide antibiotic, sulfa, sulfonamide, co-trimoxazole, TMP-SMX: sulfamethoxazole, sulfadiazine
trimethoprim: trimethoprim
beta-lactamase inhibitor: clavulanate, tazobactam, sulbactam
antiprotozoal: atovaquone
glycopeptide: vancomycin
nitroimidazole: metronidazole
nitrofuran: nitrofurantoin
rifamycin: rifaximin, rifampin
azole antifungal: fluconazole, itraconazole, voriconazole
antiretroviral: bictegravir, dolutegravir, emtricitabine, tenofovir, lamivudine, ritonavir, darunavir
neuraminidase inhibitor: oseltamivir
NSAID, nonsteroidal anti-inflammatory, non-steroidal anti-inflammatory: ibuprofen, naproxen, diclofenac, meloxicam, ketorolac, indomethacin
acetaminophen, paracetamol: acetaminophen
opioid, opiate: codeine, morphine, hydrocodone, oxycodone, hydromorphone, fentanyl, tramadol, meperidine, methadone, buprenorphine
antiplatelet: aspirin, clopidogrel, ticagrelor, prasugrel
anticoagulant, anticoagulation, DOAC, factor Xa inhibitor: warfarin, apixaban, rivaroxaban, edoxaban, dabigatran, enoxaparin, heparin
ACE inhibitor, ACEi, angiotensin-converting enzyme inhibitor: lisinopril, enalapril, ramipril, benazepril, captopril
angiotensin receptor blocker, ARB: losartan, valsartan, olmesartan, irbesartan, candesartan, telmisartan
neprilysin inhibitor, ARNI: sacubitril
beta blocker, β blocker: metoprolol, carvedilol, atenolol, bisoprolol, propranolol, nadolol, labetalol
calcium channel blocker, CCB: amlodipine, nifedipine, felodipine, diltiazem, verapamil
thiazide: hydrochlorothiazide, chlorthalidone, indapamide, metolazone
loop diuretic: furosemide, bumetanide, torsemide
mineralocorticoid receptor antagonist, MRA, aldosterone antagonist: spironolactone, eplerenone, finerenone
nitrate: nitroglycerin, isosorbide
alpha blocker: tamsulosin, doxazosin, terazosin
antiarrhythmic: amiodarone, sotalol, flecainide, dofetilide
cardiac glycoside: digoxin
statin, HMG-CoA reductase inhibitor: atorvastatin, rosuvastatin, simvastatin, pravastatin, lovastatin
cholesterol absorption inhibitor: ezetimibe
biguanide: metformin
sulfonylurea: glipizide, glimepiride, glyburide
SGLT2 inhibitor, SGLT-2 inhibitor, SGLT2i: empagliflozin, dapagliflozin, canagliflozin
GLP-1 receptor agonist, GLP-1, GLP1: semaglutide, liraglutide, dulaglutide
DPP-4 inhibitor, DPP4: sitagliptin, linagliptin
insulin: insulin, insulin glargine, insulin detemir, insulin degludec, insulin lispro, insulin aspart, insulin isophane
thyroid hormone: levothyroxine
corticosteroid, glucocorticoid, steroid: prednisone, prednisolone, methylprednisolone, dexamethasone, hydrocortisone
inhaled corticosteroid, ICS: fluticasone, budesonide, mometasone
beta agonist, SABA, LABA: albuterol, salmeterol, formoterol, vilanterol
muscarinic antagonist, LAMA, anticholinergic: tiotropium, umeclidinium, ipratropium
leukotriene antagonist: montelukast
antihistamine: loratadine, cetirizine, fexofenadine, diphenhydramine, chlorpheniramine
proton pump inhibitor, PPI: omeprazole, pantoprazole, esomeprazole, lansoprazole
H2 blocker: famotidine
laxative: lactulose, senna, docusate, bisacodyl, polyethylene glycol
somatostatin analogue, somatostatin analog: octreotide
SSRI, selective serotonin reuptake inhibitor: sertraline, fluoxetine, citalopram, escitalopram, paroxetine
SNRI: venlafaxine, duloxetine
tricyclic antidepressant, TCA: amitriptyline, nortriptyline
atypical antidepressant: bupropion, mirtazapine, trazodone
antipsychotic: quetiapine, risperidone, olanzapine, haloperidol, aripiprazole
benzodiazepine: lorazepam, diazepam, clonazepam, alprazolam
lithium: lithium
antiseizure medicine, anticonvulsant, antiepileptic: levetiracetam, lamotrigine, carbamazepine, phenytoin, valproate
gabapentinoid: gabapentin, pregabalin
cholinesterase inhibitor: donepezil, galantamine, rivastigmine
nicotinic partial agonist: varenicline
xanthine oxidase inhibitor: allopurinol, febuxostat
colchicine: colchicine
conventional DMARD, csDMARD: methotrexate, hydroxychloroquine, sulfasalazine, leflunomide
TNF inhibitor, anti-TNF: adalimumab, etanercept, infliximab
thiopurine: azathioprine, mercaptopurine
calcineurin inhibitor: tacrolimus, cyclosporine
chemotherapy: cyclophosphamide, docetaxel, paclitaxel, cisplatin, carboplatin, oxaliplatin, doxorubicin, capecitabine
aromatase inhibitor: anastrozole, exemestane, letrozole
colony-stimulating factor, G-CSF: pegfilgrastim, filgrastim
erythropoiesis-stimulating agent, ESA: epoetin, darbepoetin
bisphosphonate: alendronate, alendronic, risedronate, zoledronic
iron: ferrous sulfate, ferrous gluconate, ferrous fumarate
folate: folic acid
vitamin D: cholecalciferol, ergocalciferol
vitamin B12: cyanocobalamin
alkali, bicarbonate: sodium bicarbonate
`;

export interface DrugClass {
  /** The usual one first. */
  names: string[];
  ingredients: string[];
}

export const drugClasses: DrugClass[] = TABLE.trim()
  .split('\n')
  .map((line) => {
    const [names, ingredients] = line.split(': ');
    return { names: names!.split(', '), ingredients: ingredients!.split(', ') };
  });

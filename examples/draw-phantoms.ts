// Draws the examples' images from ellipses. Run it with `npx tsx examples/draw-phantoms.ts`.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';

const SIZE = 192;

/** Centre and radii, in an image that runs from -1 to 1. */
type Ellipse = [x: number, y: number, across: number, down: number];

const PLANES = {
  axial: {
    head: [0, -0.05, 0.66, 0.82],
    ventricles: [
      [-0.1, -0.05, 0.06, 0.26],
      [0.1, -0.05, 0.06, 0.26],
    ],
    below: [],
  },
  coronal: {
    head: [0, -0.2, 0.72, 0.64],
    ventricles: [
      [-0.11, -0.25, 0.09, 0.06],
      [0.11, -0.25, 0.09, 0.06],
    ],
    below: [[0, 0.45, 0.11, 0.32]],
  },
  sagittal: {
    head: [0, -0.22, 0.86, 0.6],
    ventricles: [[-0.03, -0.2, 0.3, 0.06]],
    below: [
      [0.12, 0.42, 0.09, 0.34],
      [0.44, 0.38, 0.22, 0.16],
    ],
  },
} satisfies Record<string, { head: Ellipse; ventricles: Ellipse[]; below: Ellipse[] }>;

/** Grey levels. */
const CONTRASTS = {
  CT: { skull: 250, cortex: 115, white: 100, fluid: 35, oedema: 65 },
  T1: { skull: 200, cortex: 100, white: 150, fluid: 20, oedema: 70 },
  T2: { skull: 60, cortex: 130, white: 85, fluid: 245, oedema: 205 },
  FLAIR: { skull: 60, cortex: 130, white: 95, fluid: 15, oedema: 230 },
};

/** A shape without a grey level is drawn as oedema. */
const FINDINGS = {
  'normal,': [],
  'tumour,glioma': [
    [[0.3, -0.38, 0.2, 0.18]],
    [[0.3, -0.38, 0.13, 0.12], 175],
    [[0.3, -0.38, 0.08, 0.07], 50],
  ],
  'tumour,meningioma': [[[-0.42, -0.48, 0.14, 0.14], 215]],
  'stroke,ischaemic|ischemic': [[[-0.42, -0.1, 0.16, 0.32]]],
  'stroke,haemorrhagic|hemorrhagic': [[[0.3, -0.05, 0.16, 0.2]], [[0.3, -0.05, 0.11, 0.15], 225]],
  'multiple sclerosis|MS,': [
    [[-0.24, -0.36, 0.06, 0.03]],
    [[0.26, -0.12, 0.07, 0.03]],
    [[-0.27, 0.02, 0.06, 0.03]],
    [[0.2, -0.42, 0.04, 0.03]],
  ],
} satisfies Record<string, [Ellipse, number?][]>;

type Phantom = [keyof typeof FINDINGS, keyof typeof CONTRASTS, keyof typeof PLANES];

const PHANTOMS: Phantom[] = [
  ['tumour,glioma', 'FLAIR', 'axial'],
  ['normal,', 'T1', 'sagittal'],
  ['stroke,haemorrhagic|hemorrhagic', 'CT', 'axial'],
  ['multiple sclerosis|MS,', 'FLAIR', 'axial'],
  ['tumour,meningioma', 'T1', 'coronal'],
  ['stroke,ischaemic|ischemic', 'CT', 'axial'],
  ['normal,', 'T2', 'coronal'],
  ['tumour,glioma', 'T2', 'sagittal'],
  ['multiple sclerosis|MS,', 'FLAIR', 'sagittal'],
  ['normal,', 'CT', 'axial'],
  ['stroke,ischaemic|ischemic', 'T2', 'axial'],
  ['tumour,meningioma', 'CT', 'coronal'],
];

const LABEL = [
  '###  #  #  ##  #  # ###  ##  #   #',
  '#  # #  # #  # ## #  #  #  # ## ##',
  '###  #### #### # ##  #  #  # # # #',
  '#    #  # #  # #  #  #  #  # #   #',
  '#    #  # #  # #  #  #   ##  #   #',
];

function draw([finding, contrast, plane]: Phantom): Buffer {
  const { head, ventricles, below } = PLANES[plane];
  const grey = CONTRASTS[contrast];
  const inset = (by: number): Ellipse => [head[0], head[1], head[2] - by, head[3] - by];
  const layers: [Ellipse, number?][] = [
    [head, grey.skull],
    [inset(0.05), grey.fluid],
    [inset(0.07), grey.cortex],
    [inset(0.16), grey.white],
    ...below.map((shape): [Ellipse, number] => [shape, grey.white]),
    ...ventricles.map((shape): [Ellipse, number] => [shape, grey.fluid]),
    ...FINDINGS[finding],
  ];
  const data = Buffer.alloc(SIZE * SIZE).map((_, at) => {
    const [column, row] = [at % SIZE, Math.floor(at / SIZE)];
    if (LABEL[(row - SIZE + 14) >> 1]?.[(column - 4) >> 1] === '#') return 255;
    const [x, y] = [(2 * column) / SIZE - 1, (2 * row) / SIZE - 1];
    const top = layers.findLast(
      ([[cx, cy, across, down]]) => Math.hypot((x - cx) / across, (y - cy) / down) <= 1,
    );
    return top ? (top[1] ?? grey.oedema) : 0;
  });
  const image = Object.assign(new PNG({ width: SIZE, height: SIZE }), { data });
  return PNG.sync.write(image, { colorType: 0, inputColorType: 0, inputHasAlpha: false });
}

const save = (path: string, content: string | Buffer): void =>
  writeFileSync(new URL(path, import.meta.url), content);

const rows = PHANTOMS.map((phantom, index) => {
  const [finding, contrast, plane] = phantom;
  const path = `images/phantom-${String(index + 1).padStart(2, '0')}.png`;
  save(`phantoms/${path}`, draw(phantom));
  return [
    path,
    finding.replace('tumour', 'tumour|tumor'),
    contrast === 'CT' ? 'CT,' : `MRI|MR,${contrast}`,
    plane,
  ].join();
});
save('phantoms/phantoms.csv', `image,diagnosis,subtype,modality,sequence,plane\n${rows.join('\n')}\n`);

const subject = { reference: 'Patient/phantom' };
const media = (plane: keyof typeof PLANES) => ({
  resourceType: 'Media',
  id: `phantom-${plane}`,
  status: 'completed',
  subject,
  modality: {
    coding: [{ system: 'http://dicom.nema.org/resources/ontology/DCM', code: 'CT' }],
    text: 'CT (drawn phantom)',
  },
  bodySite: { text: 'Head' },
  view: { text: plane },
  createdDateTime: '2024-03-05T09:10:00Z',
  content: {
    contentType: 'image/png',
    data: draw(['stroke,haemorrhagic|hemorrhagic', 'CT', plane]).toString('base64'),
  },
});
const report =
  'Drawn phantom. A bright oval with a dark rim lies beside the left lateral ventricle. No midline shift. It depicts an acute deep intracerebral haemorrhage with mild oedema.';
const resources = [
  {
    resourceType: 'Patient',
    id: 'phantom',
    meta: { security: [{ system: 'http://terminology.hl7.org/CodeSystem/v3-ActReason', code: 'HTEST' }] },
    name: [{ family: 'Testwell', given: ['Imogen'] }],
    gender: 'female',
    birthDate: '1956-07-19',
  },
  {
    resourceType: 'Condition',
    id: 'phantom-hypertension',
    subject,
    code: { text: 'Hypertension' },
    recordedDate: '2019-04-02',
  },
  media('axial'),
  media('coronal'),
  {
    resourceType: 'DiagnosticReport',
    id: 'phantom-report',
    status: 'final',
    category: [{ coding: [{ system: 'http://loinc.org', code: 'LP29684-5', display: 'Radiology' }] }],
    code: { text: 'CT head (drawn phantom)' },
    subject,
    effectiveDateTime: '2024-03-05T09:10:00Z',
    issued: '2024-03-05T10:30:00Z',
    media: ['axial', 'coronal'].map((plane) => ({ link: { reference: `Media/phantom-${plane}` } })),
    presentedForm: [{ contentType: 'text/plain', data: btoa(report) }],
  },
];
save('chart-images/phantom-chart.ndjson', resources.map((each) => `${JSON.stringify(each)}\n`).join(''));

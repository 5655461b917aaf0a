const split = (text) => text.split(/\s*\|\s*/);
const plant = (floor, frames, values) => ({ floor, frames: split(frames), values: split(values) });

const NAMES = `Gregory Pruitt | Denise | Oluwaseun Adeyemi | Xiomara | Nguyen Van Thanh | Siobhan McAllister | Yusuf |
  María José Peña | DeShawn | Ravi Subramanian | Hope Carter | Agnieszka`;

/** Invented identifiers, and sentences with a gap for one. `floor` is the least share that must be caught. */
export const PLANTS = {
  'names after a title, role or kinship word': plant(
    1,
    `Dr. _ was consulted. | Her niece _ drove her here. | Signed by _. | Discussed with _ from surgery. |
     _, RN gave the dose. | Emergency contact: _. | He lives with his partner, _. | _ (daughter) is the proxy.`,
    NAMES,
  ),
  'names with no lead': plant(
    0.65,
    '_ will pick up the prescription. | Left a message for _. | Per _, he ate little.',
    NAMES,
  ),
  'towns and employers': plant(
    0.8,
    `She lives in _. | He was born in _. | They recently moved to _. | He works for _. | The crash was near _. |
     Her _ apartment has stairs.`,
    'Duluth | San Luis Obispo | Port Harcourt | Łódź | Kettering | Cedar Rapids',
  ),
  'facilities and addresses': plant(
    0.9,
    'Sent from _ overnight. | Records at _ were requested. | Address: _.',
    `Lakeshore General Hospital | St. Agnes Medical Center | Birchwood Nursing Home | Kaiser Redwood | 4410 W Tamarack Ave |
     27 Orchard Lane, Apt 3B | 118 NE 42nd St, Salem, OR 97301 | Willow Creek Rehab`,
  ),
  'telephones, e-mail and links': plant(
    0.95,
    'Reach her at _. | Callback _ after noon. | (_)',
    `(312) 555-0188 | 312.555.0188 | 3125550188 | +44 161 496 0753 | 555-0188 | j.pruitt@mail.example |
     https://portal.example/r/88a | 192.0.2.41`,
  ),
  'record, account and device numbers': plant(
    0.9,
    `MRN _. | Member ID: _. | Pacemaker serial number _. | Driver's license _. | Filed under _.`,
    '00482913 | K4471920 | 482-91-3307 | 88-41027 | ZGP841203775 | 73915',
  ),
  dates: plant(
    0.95,
    'Surgery was on _. | Last seen _ in clinic. | Colonoscopy (_) was normal.',
    `3/14 | 11/2 | 03/14/19 | 14 Mar 2019 | March 14th | 2019-03-14 | 14.03.2019 | Sept. 3, 2018 | the 2nd of February |
     October 2017 | Thanksgiving | 14-Mar-19`,
  ),
  'ages over 89': plant(
    1,
    'Her _-year-old aunt helps. | His father is _. | Aunt, age _, is well. | Uncle died at _ of cancer. | At _, her mother still drives.',
    '91 | 104 | ninety-four | one hundred two',
  ),
};

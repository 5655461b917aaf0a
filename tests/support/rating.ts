/** A finished answer that gives every output one accuracy score. */
export const scored = (screen, score: number, more = {}) => ({
  screen: screen.id,
  revision: 1,
  startedAt: 1,
  seconds: 60,
  done: true,
  outputs: screen.outputs.map(({ item }) => ({ item, scores: { accuracy: score } })),
  ...more,
});

export async function nextScreen(rater, key) {
  const { queue } = await rater.call('nextScreens', key);
  return queue[0] && rater.call('screen', { ...key, screen: queue[0] });
}

/** Rates the next screen over HTTP, and gives it with the answer that was sent. */
export async function rateNext(rater, key, score: number, more = {}) {
  const screen = await nextScreen(rater, key);
  const answer = scored(screen, score, more);
  await rater.call('saveAnswers', { ...key, answers: [answer] });
  return { screen, answer };
}

export const scoresheetOf = async (lead, key) => ({
  ...(await lead.call('outcomes', key)),
  ...(await lead.call('answers', key)),
});

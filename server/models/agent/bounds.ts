/** For each turn of a case. At any of the first three, the agent is asked once more, for its answer. */
export const AGENT_BOUNDS = {
  /** Replies that call tools. */
  steps: 8,
  /** That tool calls and their results may add to the prompt; fewer where the model's context is smaller. */
  tokens: 24_000,
  /** In the model and in tools. Waiting for a provider's queue does not count. */
  milliseconds: 180_000,
  callsPerStep: 6,
  resultCharacters: 6000,
  /** Added to a case's output limit, which for a closed question has no room for a query or a citation. */
  extraOutputTokens: 400,
};

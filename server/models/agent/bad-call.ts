/** The model's own mistake. Its message goes back to the model, and never to a log. */
export class BadCall extends Error {}

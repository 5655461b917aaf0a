/** Ends the id of a model that runs as an agent. */
export const WITH_TOOLS = '+tools';

export const withoutTools = (id: string): string =>
  id.endsWith(WITH_TOOLS) ? id.slice(0, -WITH_TOOLS.length) : id;

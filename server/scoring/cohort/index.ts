export const cohortScorers = {};

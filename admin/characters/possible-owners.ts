/** Keeps erased users out of a form's choice of owner. */
export const POSSIBLE_OWNERS = { users: { status: ["active", "suspended"] } };

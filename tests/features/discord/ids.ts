export const APPLICATION_ID = "1100000000000000001";
export const CLIENT_SECRET = "sample-client-secret";
export const SERVER_ID = "1100000000000000002";

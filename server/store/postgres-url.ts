import { codeOf } from "./errors.ts";

const UNTRUSTED_CERTIFICATE = /SELF_SIGNED_CERT|^UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/;
const UNCHECKED = "Or use sslmode=no-verify, which encrypts but does not check who answers";

/** pg takes these modes as `verify-full`, but warns at length that a later version of it will not. */
export function alwaysVerifying(url: string): string {
  if (/[?&]uselibpqcompat=true(&|$)/.test(url)) return url;
  return url.replace(/([?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, "$1verify-full");
}

/** Why a URL did not connect, and what to change, in words that hold no part of the password. */
export function explainFailure(error: NodeJS.ErrnoException): string {
  const code = codeOf(error);
  if (code === "ERR_INVALID_URL") {
    return "its URL is not valid. In a password, write # as %23, / as %2F and ? as %3F";
  }
  if (error.message.startsWith("SASL") && error.message.includes("password must be")) {
    return "it wants a password, as in postgres://USER:PASSWORD@HOST/DATABASE";
  }
  if (UNTRUSTED_CERTIFICATE.test(code)) {
    return `its certificate is not trusted (${error.message}). Unlike psql, Rulewarden checks it with sslmode=require too. Save the certificate of the server or of its authority, and end the URL with ?sslmode=verify-full&sslrootcert=FILE. ${UNCHECKED}`;
  }
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") {
    return `its certificate is for another name (${error.message}). Put that name in the URL, or end the URL with ?uselibpqcompat=true&sslmode=verify-ca&sslrootcert=FILE to check all but the name. ${UNCHECKED}`;
  }
  if (error.message === "The server does not support SSL connections") {
    return "it does not offer encryption. Unlike psql, Rulewarden does not go on without it for sslmode=prefer. Turn on ssl in PostgreSQL or, if you trust the network, end the URL with ?sslmode=disable";
  }
  if (error.syscall === "open") {
    return `the file ${error.path}, which its URL names, cannot be read (${code})`;
  }
  // With several addresses to try, Node's error has only a code.
  return error.message || code;
}

import type { EventRecord, SignUp, SignUpStatus } from "../../server/features/events/api.ts";

export function signUpsWith({ sign_ups }: EventRecord, wanted: SignUpStatus): SignUp[] {
  return sign_ups.filter(({ status }) => status === wanted);
}

export function isFull(event: EventRecord): boolean {
  return event.places !== null && signUpsWith(event, "placed").length >= event.places;
}

/** "3 of 3 places taken, 2 waiting". */
export function placesInWords(event: EventRecord): string {
  const taken = signUpsWith(event, "placed").length;
  const waiting = signUpsWith(event, "waiting").length;
  if (event.places === null) return `${taken} signed up`;
  const places = `${taken} of ${event.places} ${event.places === 1 ? "place" : "places"} taken`;
  return waiting > 0 ? `${places}, ${waiting} waiting` : places;
}

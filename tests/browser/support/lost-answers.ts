import type { Page, Request } from "playwright-core";

function isWrite(request: Request): boolean {
  return request.method() !== "GET" && !request.url().includes("preview=true");
}

/** Lets the next write to a matching address reach the server, and cuts the line before its answer. */
export async function loseNextAnswer(page: Page, address: RegExp): Promise<{ status?: number }> {
  const lost: { status?: number } = {};
  await page.route(address, async (route) => {
    if (lost.status || !isWrite(route.request())) return route.fallback();
    lost.status = (await route.fetch()).status();
    await route.abort("connectionreset");
  });
  return lost;
}

export function nextWrite(page: Page, address: RegExp) {
  return page.waitForResponse((answer) => isWrite(answer.request()) && address.test(answer.url()));
}

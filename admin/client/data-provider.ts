import simpleRestProvider from "ra-data-simple-rest";
import type { DataProvider, fetchUtils } from "react-admin";
import { jsonOf, send } from "./request.ts";

const httpClient: typeof fetchUtils.fetchJson = async (path, options = {}) => {
  const response = await send(path, { signal: options.signal });
  return {
    status: response.status,
    headers: response.headers,
    body: "",
    json: await jsonOf(response),
  };
};

const rest = simpleRestProvider("", httpClient);

function refuseWrite(): Promise<never> {
  return Promise.reject(new Error("Every write is an action: call useAction."));
}

export const dataProvider: DataProvider = {
  ...rest,
  create: refuseWrite,
  update: refuseWrite,
  updateMany: refuseWrite,
  delete: refuseWrite,
  deleteMany: refuseWrite,
};

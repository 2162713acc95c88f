import simpleRestProvider from "ra-data-simple-rest";
import type { DataProvider, fetchUtils } from "react-admin";
import { request, send } from "./request.ts";

const httpClient: typeof fetchUtils.fetchJson = async (path, options = {}) => {
  const response = await send(path, {
    method: options.method,
    body: typeof options.body === "string" ? JSON.parse(options.body) : undefined,
    signal: options.signal,
  });
  const body = await response.text();
  return { status: response.status, headers: response.headers, body, json: JSON.parse(body) };
};

const rest = simpleRestProvider("", httpClient);

function refuseBulkWrite(): Promise<never> {
  return Promise.reject(new Error("Work on many records at once is an action."));
}

export const dataProvider: DataProvider = {
  ...rest,
  update: (resource, params) =>
    rest.update(resource, {
      ...params,
      data: { version: params.previousData?.version, ...params.data },
    }),
  delete: async (resource, { id, previousData }) => ({
    data: await request(`/${resource}/${encodeURIComponent(id)}`, {
      method: "DELETE",
      query: { version: previousData?.version },
    }),
  }),
  updateMany: refuseBulkWrite,
  deleteMany: refuseBulkWrite,
};

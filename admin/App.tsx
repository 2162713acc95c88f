import { CssBaseline } from "@mui/material";
import { lazy, type ReactElement, Suspense } from "react";
import {
  AdminContext,
  CoreAdminUI,
  CustomRoutes,
  defaultI18nProvider,
  localStorageStore,
  Resource,
} from "react-admin";
import { Route } from "react-router-dom";
import { authProvider } from "./client/auth-provider.ts";
import { dataProvider } from "./client/data-provider.ts";
import { queryClient } from "./client/query-client.ts";
import { Loading } from "./kit/Loading.tsx";
import { darkTheme, lightTheme } from "./kit/theme.ts";
import { type ScreenRoute, SectionsContext } from "./section.ts";
import { sections } from "./sections.ts";
import { Crashed, NotFound } from "./shell/DeadEnds.tsx";
import { Layout } from "./shell/Layout.tsx";
import { Toast } from "./shell/Toast.tsx";

const Dashboard = lazy(() => import("./dashboard/Dashboard.tsx"));

const store = localStorageStore();
const resources = sections.flatMap((section) => section.resources ?? []);
const routes = sections.flatMap((section) => section.routes ?? []);

function toRoute({ path, screen: Screen }: ScreenRoute): ReactElement {
  const element = (
    <Suspense fallback={<Loading />}>
      <Screen />
    </Suspense>
  );
  return <Route key={path} path={path} element={element} />;
}

/** react-admin's `Admin` would also bring its own layout and sign-in page, which nobody would see. */
export function App(): ReactElement {
  return (
    <SectionsContext value={sections}>
      <AdminContext
        authProvider={authProvider}
        dataProvider={dataProvider}
        i18nProvider={defaultI18nProvider}
        queryClient={queryClient}
        store={store}
        lightTheme={lightTheme}
        darkTheme={darkTheme}
      >
        <CssBaseline enableColorScheme />
        <CoreAdminUI
          disableTelemetry
          layout={Layout}
          dashboard={Dashboard}
          loading={Loading}
          catchAll={NotFound}
          error={Crashed}
          loginPage={false}
          authCallbackPage={false}
        >
          {resources.map((resource) => (
            <Resource key={resource.name} {...resource} />
          ))}
          <CustomRoutes>
            {routes.filter((route) => route.access !== "bare").map(toRoute)}
          </CustomRoutes>
          <CustomRoutes noLayout>
            {routes.filter((route) => route.access === "bare").map(toRoute)}
          </CustomRoutes>
        </CoreAdminUI>
        <Toast />
      </AdminContext>
    </SectionsContext>
  );
}

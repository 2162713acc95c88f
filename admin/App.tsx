import { lazy, type ReactElement, Suspense } from "react";
import { Admin, CustomRoutes, Resource } from "react-admin";
import { Route } from "react-router-dom";
import { authProvider } from "./client/auth-provider.ts";
import { dataProvider } from "./client/data-provider.ts";
import { queryClient } from "./client/query-client.ts";
import { Loading } from "./kit/Loading.tsx";
import { type ScreenRoute, SectionsContext } from "./section.ts";
import { sections } from "./sections.ts";
import { Crashed, NotFound } from "./shell/DeadEnds.tsx";
import { Layout } from "./shell/Layout.tsx";
import { Toast } from "./shell/Toast.tsx";
import { darkTheme, lightTheme } from "./shell/theme.ts";

const Dashboard = lazy(() => import("./dashboard/Dashboard.tsx"));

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

export function App(): ReactElement {
  return (
    <SectionsContext value={sections}>
      <Admin
        disableTelemetry
        authProvider={authProvider}
        dataProvider={dataProvider}
        queryClient={queryClient}
        lightTheme={lightTheme}
        darkTheme={darkTheme}
        layout={Layout}
        dashboard={Dashboard}
        loading={Loading}
        catchAll={NotFound}
        error={Crashed}
        notification={Toast}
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
      </Admin>
    </SectionsContext>
  );
}

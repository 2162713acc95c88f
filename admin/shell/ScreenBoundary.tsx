import { Component, type ReactElement, type ReactNode, Suspense } from "react";
import { useLocation } from "react-router-dom";
import { Loading } from "../kit/Loading.tsx";
import { Crashed } from "./DeadEnds.tsx";

interface Props {
  pathname: string;
  children: ReactNode;
}

interface State {
  error: Error | null;
}

class Catcher extends Component<Props, State> {
  override state: State = { error: null };

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override componentDidUpdate(previous: Props): void {
    if (this.state.error && previous.pathname !== this.props.pathname) {
      this.setState({ error: null });
    }
  }

  override render(): ReactNode {
    return this.state.error ? <Crashed error={this.state.error} /> : this.props.children;
  }
}

/** Keeps the menu working while a screen loads, and when it fails. */
export function ScreenBoundary({ children }: { children: ReactNode }): ReactElement {
  const { pathname } = useLocation();
  return (
    <Catcher pathname={pathname}>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </Catcher>
  );
}

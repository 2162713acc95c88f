import { Button, Typography } from "@mui/material";
import { useQuery } from "@tanstack/react-query";
import { lazy, type ReactElement, useRef, useState } from "react";
import { Link, useNavigate, useParams } from "react-router-dom";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { LinkInfo } from "../../server/features/users/api.ts";
import type { Me } from "../../server/runtime/api.ts";
import type { InputFields } from "../actions/input-form.ts";
import { startSession } from "../client/auth-provider.ts";
import { type ActionInput, callAction, post } from "../client/calls.ts";
import { isRefusal } from "../client/request.ts";
import { Loading } from "../kit/index.ts";
import { SchemaForm } from "../schema-form/index.ts";
import { Gate } from "./Gate.tsx";
import { NEW_PASSWORD } from "./new-password.ts";

const RestorePage = lazy(() => import("./RestorePage.tsx"));

type Answers = Omit<ActionInput<"links", "accept">, "token">;

interface Welcome {
  title: string;
  subtitle: string;
  submitLabel: string;
  properties: InputFields<Answers>;
}

const NAME: FormSchema = {
  type: "string",
  title: "Your name",
  description: "You sign in with it, and others see it.",
};

function welcomeFor(link: LinkInfo): Welcome {
  switch (link.kind) {
    case "setup":
      return {
        title: "Set up your community",
        subtitle: `You will be its first ${link.role_label}. This link works once.`,
        submitLabel: "Create the community",
        properties: {
          community_name: { type: "string", title: "Community name" },
          name: NAME,
          password: NEW_PASSWORD,
          load_samples: {
            type: "boolean",
            title: "Load the sample community",
            description:
              "Made-up players, characters and events, for trying things out. You can leave it for a clean community whenever you like.",
          },
        },
      };
    case "invitation":
      return {
        title: "You are invited",
        subtitle: `Choose a name and a password. Your role will be ${link.role_label}.`,
        submitLabel: "Join",
        properties: { name: NAME, password: NEW_PASSWORD },
      };
    case "password":
      return {
        title: "Choose a password",
        subtitle: `This sets the password of ${link.user_name}, and signs you in.`,
        submitLabel: "Set the password",
        properties: { password: NEW_PASSWORD },
      };
  }
}

/** Where the setup link, an invitation and a password link all lead. */
export default function LinkPage(): ReactElement {
  const { token = "" } = useParams();
  const navigate = useNavigate();
  const link = useQuery({
    queryKey: ["link", token],
    queryFn: () => post("/links/inspect", { token }, { anonymous: true }),
    // A link that was just used must not be asked about again.
    staleTime: "static",
    gcTime: 0,
  });

  const [isRestoring, setRestoring] = useState(false);
  const triedBefore = useRef(false);

  async function enter(values: Answers): Promise<Me> {
    const mayHaveWorked = triedBefore.current;
    try {
      return await callAction("links", "accept", { ...values, token }, { anonymous: true });
    } catch (error) {
      if (!isRefusal(error)) triedBefore.current = true;
      if (!isRefusal(error) || !mayHaveWorked) throw error;
      // A try whose answer was lost may have used the link up. If so, what was typed signs in.
      const name = link.data?.user_name ?? values.name ?? "";
      const credentials = { name, password: values.password };
      return post("/sign_in", credentials, { anonymous: true }).catch(() => Promise.reject(error));
    }
  }

  async function accept(values: Answers): Promise<void> {
    const viewer = await enter(values);
    await navigate("/", { replace: true });
    startSession(viewer);
  }

  if (link.isPending) return <Loading />;
  if (link.isError) {
    return (
      <Gate title="This link does not work" subtitle={link.error.message}>
        <Typography sx={{ mb: 3 }}>
          If you have already used it, sign in with the name and password that you chose.
        </Typography>
        <Button component={Link} to="/" variant="contained" size="large" fullWidth>
          Go to sign-in
        </Button>
      </Gate>
    );
  }
  if (isRestoring) return <RestorePage token={token} onBack={() => setRestoring(false)} />;
  const { title, subtitle, submitLabel, properties } = welcomeFor(link.data);
  return (
    <Gate title={title} subtitle={subtitle}>
      <SchemaForm
        schema={{ type: "object", properties, required: ["name", "password"] }}
        focus={Object.keys(properties)[0]}
        onSubmit={accept}
        submitLabel={submitLabel}
        submitProps={{ fullWidth: true, size: "large" }}
      />
      {link.data.kind === "setup" && (
        <Button fullWidth sx={{ mt: 1.5 }} onClick={() => setRestoring(true)}>
          Restore a backup instead
        </Button>
      )}
    </Gate>
  );
}

import { useState } from "preact/hooks";
import { api, reply } from "../api/client";
import type { Schemas } from "../api/types";
import { t } from "../language";
import { lazy, navigate } from "../router";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { TextField } from "../ui/TextField";
import { TitlePage } from "../ui/TitlePage";
import { useDraft } from "../ui/useDraft";
import { type Account, fetchMe } from "./me";
import { Refused } from "./Refused";
import { seatCalled } from "./typed";
import { useFetched } from "./useFetched";
import type { Asked } from "./Waiting";

const OldSeatDialog = lazy(() => import("./OldSeatDialog").then((m) => m.OldSeatDialog));
const SignInDialog = lazy(() => import("./SignInDialog").then((m) => m.SignInDialog));
const Waiting = lazy(() => import("./Waiting").then((m) => m.Waiting));

type Invitation = Schemas["Invitation"];

export function Join({ code }: { code: string }) {
  const [asked, setAsked] = useDraft<Asked | null>(`claim:${code}`, null);
  if (asked) return <Waiting asked={asked} onDone={() => setAsked(undefined)} />;
  return <Invited code={code} onAsked={setAsked} />;
}

function Invited({ code, onAsked }: { code: string; onAsked: (asked: Asked) => void }) {
  const { data, refusal, reload } = useFetched(() => arrive(code));
  if (refusal) return <Refused title={t`The gate is shut`} refusal={refusal} onRetry={reload} />;
  if (!data) return null;
  const { invitation, account } = data;
  const { name, host, game, leads_to } = invitation;

  async function ask(seat: Schemas["SeatName"]) {
    const claim = await reply(api.POST("/api/v1/join/claims/", { body: { code, seat: seat.id } }));
    onAsked({ claim, seat: seat.name, host, game });
  }

  return (
    <TitlePage
      title={name}
      game={game}
      tagline={leads_to ? t`A seat is kept for ${leads_to.name}.` : t`${host} invites you to the table.`}
    >
      {leads_to ? (
        <>
          <Form submit={t`Sit down as ${leads_to.name}`} onSubmit={() => sitDown(code)} />
          {invitation.seated && (
            <Button variant="quiet" href={`/c/${invitation.campaign}`}>
              {t`Keep the seat I have`}
            </Button>
          )}
        </>
      ) : (
        <NewSeat {...{ code, invitation, account, ask }} onSignedIn={reload} />
      )}
    </TitlePage>
  );
}

interface NewSeatProps {
  code: string;
  invitation: Invitation;
  account: Account | null;
  ask: (seat: Schemas["SeatName"]) => Promise<void>;
  onSignedIn: () => unknown;
}

function NewSeat({ code, invitation, account, ask, onSignedIn }: NewSeatProps) {
  const username = account && !account.is_guest ? account.username : "";
  const [name, setName] = useDraft("seat-name", username);
  const [dialog, open] = useState<"old-seat" | "sign-in">();
  const close = () => open(undefined);
  const namesake = seatCalled(invitation.seats, name);
  const join = () => sitDown(code, name).then(() => setName(undefined));
  return (
    <>
      <Form
        submit={namesake ? t`Ask for my seat back` : t`Take a seat`}
        onSubmit={() => (namesake ? ask(namesake) : join())}
      >
        {(error) => (
          <TextField
            label={t`Your name`}
            placeholder={t`What does the table call you?`}
            autocomplete="nickname"
            autocapitalize="words"
            autofocus
            required
            value={name}
            onInput={setName}
            hint={nameHint(invitation, name)}
            error={error("name")}
          />
        )}
      </Form>
      <div class="row tight wrap centered">
        {invitation.seats.length > 0 && (
          <Button variant="quiet" onClick={() => open("old-seat")}>
            {t`I had a seat here`}
          </Button>
        )}
        {!username && (
          <Button variant="quiet" onClick={() => open("sign-in")}>
            {t`Sign in first`}
          </Button>
        )}
      </div>
      {dialog === "old-seat" && <OldSeatDialog invitation={invitation} onPick={ask} onClose={close} />}
      {dialog === "sign-in" && (
        <SignInDialog guest={account?.is_guest} onSignedIn={onSignedIn} onClose={close} />
      )}
    </>
  );
}

function nameHint({ seats, host }: Invitation, name: string) {
  const namesake = seatCalled(seats, name);
  if (namesake) return t`${namesake.name} has a seat here. If that is not you, add an initial.`;
  return seatCalled([{ name: host }], name) && t`${host} hosts this table. If that is you, sign in first.`;
}

async function arrive(code: string) {
  const [invitation, { account }] = await Promise.all([
    reply(api.GET("/api/v1/join/", { params: { query: { code } } })),
    fetchMe(),
  ]);
  if (!invitation.seated || invitation.leads_to) return { invitation, account };
  navigate(`/c/${invitation.campaign}`, { replace: true });
  return undefined;
}

async function sitDown(code: string, name?: string) {
  const seat = await reply(api.POST("/api/v1/join/", { body: { code, name } }));
  navigate(`/c/${seat.campaign}`, { replace: true });
}

import { t } from "../language";
import "./Press.css";
import "./Book.css";
import "./Page.css";
import "../journal/TaskBox.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, type Refusal, reply } from "../api/client";
import { campaign, narrating, screen } from "../campaign/state";
import { campaignId } from "../campaign/sync";
import { useFetched } from "../entrance/useFetched";
import { match } from "../router";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { EmptyState } from "../ui/EmptyState";
import { useDocumentTitle } from "../ui/useDocumentTitle";
import { Book } from "./Book";
import { Page } from "./Page";
import { PAPERS, type Paper } from "./paper";

const EDITIONS = { players: t`The players' edition`, narrator: t`The narrator's edition` };

/** Secrets leave the screen with the narrator's role, since each view is then made afresh. */
export function Press() {
  const adversary = match("/c/:id/book/adversaries/:adversary")?.adversary;
  const edition = match("/c/:id/book/narrator") ? "narrator" : "players";
  const key = `${adversary ?? edition} ${narrating.value}`;
  return adversary ? <Adversary key={key} id={adversary} /> : <Edition key={key} edition={edition} />;
}

function Edition({ edition }: { edition: keyof typeof EDITIONS }) {
  const params = { path: { campaign: campaignId() }, query: { edition } };
  const { data: book, refusal } = useFetched(() =>
    reply(api.GET("/api/v1/campaigns/{campaign}/book/", { params })),
  );
  const [paper, setPaper] = useState<Paper>("A5");
  const papers = (Object.keys(PAPERS) as Paper[]).map((value) => ({
    value,
    label: value === "Letter" ? t`Letter` : value,
  }));
  return (
    <Proof
      title={`${campaign.value?.name} · ${EDITIONS[edition]}`}
      back={{ to: screen("lore/keeping"), label: t`Keep a copy` }}
      refusal={refusal}
      controls={<Choices label={t`Paper`} hideLabel options={papers} value={paper} onChange={setPaper} />}
    >
      {book && <Book book={book} edition={EDITIONS[edition]} paper={paper} />}
    </Proof>
  );
}

function Adversary({ id }: { id: string }) {
  const params = { path: { campaign: campaignId(), id } };
  const { data: page, refusal } = useFetched(() =>
    reply(api.GET("/api/v1/campaigns/{campaign}/adversaries/{id}/sheet/", { params })),
  );
  return (
    <Proof
      title={page?.title ?? t`An adversary`}
      back={{ to: screen(`desk/adversaries/${id}`), label: t`Back to the Desk` }}
      refusal={refusal}
    >
      {page && (
        <div class="book loose-leaf">
          <Page page={page} look="sheet" />
        </div>
      )}
    </Proof>
  );
}

interface ProofProps {
  title: string;
  back: { to: string; label: string };
  refusal?: Refusal;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

function Proof({ title, back, refusal, controls, children }: ProofProps) {
  useDocumentTitle(title);
  async function printWhole() {
    await Promise.allSettled([document.fonts.ready, ...[...document.images].map((each) => each.decode())]);
    print();
  }
  return (
    <main class="press" data-game={campaign.value?.game}>
      <div class="press-controls row spread wrap">
        <Button variant="quiet" icon="back" href={back.to}>
          {back.label}
        </Button>
        <div class="row spread">
          {controls}
          <Button variant="primary" disabled={!children} onClick={printWhole}>
            {t`Print`}
          </Button>
        </div>
      </div>
      {refusal && <EmptyState title={t`That cannot be printed`}>{refusal.message}</EmptyState>}
      {!children && !refusal && <p role="status">{t`Gathering the pages…`}</p>}
      {children}
    </main>
  );
}

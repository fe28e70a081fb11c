/** The page of cards to print and cut out, and the reminders that lead back to it. */
import { api } from "../api/client.ts";
import { rich, t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { navigate } from "../state/route.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { confirmDialog } from "../ui/dialog.tsx";
import { Banner } from "../ui/parts.tsx";
import { Pending, Trouble, usePageTitle } from "../ui/screen.tsx";
import { linkTo, LocalOnly, QrPicture, TYPED_ADDRESS } from "../ui/share.tsx";
import { cardsOf, forgetCards, replaceCard, showCards, withoutCards } from "./cards.ts";
import { readRoster, type Roster } from "./model.ts";

const HALF = 5;

export function CardsBanner(roster: Roster) {
  const { group } = roster;
  const [count, lost] = [cardsOf(roster).length, withoutCards(roster)];
  const renew = () =>
    confirmDialog(t("cards.renew"), t("cards.renewText"), t("cards.replace"), async () => {
      for (const pupil of withoutCards(roster)) await replaceCard(group, pupil);
      showCards(group);
    });
  if (lost.length) {
    return (
      <Banner text={t("cards.lost", { count: lost.length })}>
        <Button look="primary" onClick={renew}>
          {t("cards.makeAgain")}
        </Button>
      </Banner>
    );
  }
  return count ? (
    <Banner text={t("cards.unprinted", { count })}>
      <LinkButton to={`/group/${group.id}/cards`}>{t("cards.show")}</LinkButton>
    </Banner>
  ) : null;
}

export function CardsScreen({ id }: { id: string }) {
  usePageTitle(t("cards.title"));
  const { data, error } = useQuery((signal) => readRoster(id, signal), []);
  if (!data) return <Pending error={error} />;
  if (cardsOf(data).length) return <Cards {...data} />;
  return (
    <Trouble title={t("cards.title")} text={t("cards.none")}>
      <LinkButton to={`/group/${id}/members`} look="primary">
        {t("group.members")}
      </LinkButton>
    </Trouble>
  );
}

function Cards(roster: Roster) {
  const { group } = roster;
  const cards = cardsOf(roster);
  // All of them first, so that no page is printed with some missing.
  const { data: codes, error } = useQuery(
    (signal) =>
      Promise.all(
        cards.map(({ card }) =>
          api.post("/v1/qr-codes", {
            body: { text: linkTo(`/card/${card}`) },
            retry: true,
            signal,
          }),
        ),
      ),
    [cards.map(({ card }) => card).join()],
  );
  if (!codes) return <Pending error={error} />;

  const finish = () =>
    confirmDialog(t("cards.doneTitle"), t("cards.doneText"), t("cards.forget"), () => {
      navigate(`/group/${group.id}`, { replace: true });
      forgetCards(roster);
    });

  return (
    <div class="page card-sheet">
      <div class="page-head">
        <div>
          <LinkButton to={`/group/${group.id}`} icon="left" look="quiet small back">
            {group.name}
          </LinkButton>
          <h1>{t("cards.title")}</h1>
          <p class="hint">{t("cards.printHint")}</p>
        </div>
        <div class="actions">
          <Button look="primary" onClick={() => print()}>
            {t("report.print")}
          </Button>
          <Button onClick={finish}>{t("cards.done")}</Button>
        </div>
      </div>
      <LocalOnly />
      <ul class="pupil-cards" aria-label={t("cards.title")}>
        {cards.map(({ id, name, card }, at) => (
          <li key={id}>
            <QrPicture rows={codes[at]?.rows ?? []} />
            <div>
              <h2 dir="auto">{name}</h2>
              <p dir="auto">{group.name}</p>
              <strong translate={false}>
                {card.slice(0, HALF)} {card.slice(HALF)}
              </strong>
              <p>{rich("cards.howTo", { address: <b>{TYPED_ADDRESS}</b> })}</p>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}

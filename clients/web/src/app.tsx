/** The page: the masthead, the screen that the address names, dialogs and notices. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { byInvitation } from "./api/site.ts";
import { OPEN_ROUTES, PLAYER_ROUTES, type Route } from "./routes.tsx";
import { invitationIn } from "./shell/invitations.tsx";
import { Masthead } from "./shell/masthead.tsx";
import { NameGate } from "./shell/name-gate.tsx";
import { TitleScreen } from "./shell/title-screen.tsx";
import { visit } from "./state/route.ts";
import { playerId } from "./state/session.ts";
import { Dialogs } from "./ui/dialog.tsx";
import { Notices } from "./ui/notices.tsx";

export function App() {
  return (
    <>
      <Masthead />
      <Main />
      <Notices />
      <Dialogs />
    </>
  );
}

function Main() {
  const main = useRef<HTMLElement>(null);
  const { route, count } = visit.value;
  useLayoutEffect(() => {
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [count]);
  return (
    <main id="screen" tabIndex={-1} ref={main}>
      {/* A change of player is a new visit too, so no screen's state outlives its player. */}
      <Screen key={count} route={route} />
    </main>
  );
}

function Screen({ route }: { route: string }) {
  const own = screenAt(route, PLAYER_ROUTES);
  const gate = <NameGate invitation={invitationIn(route)} />;
  if (own) return playerId.peek() ? own : gate;
  const open = screenAt(route, OPEN_ROUTES);
  if (!open) return <TitleScreen />;
  // An invited server shows nothing without a player, and a device's link or a card brings one.
  const hasWayIn = playerId.peek() || /^\/(device|card)\//.test(route);
  return byInvitation.value && !hasWayIn ? gate : open;
}

function screenAt(route: string, routes: Route[]) {
  for (const [pattern, screen] of routes) {
    const groups: (string | undefined)[] | undefined = pattern.exec(route)?.slice(1);
    if (groups) return screen(...groups.map((group) => group ?? ""));
  }
}

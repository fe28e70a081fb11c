/** All that is fetched for a player who meets a group. `load.ts` fetches it. */
export { CardsScreen } from "./cards-screen.tsx";
export { ContestRoom } from "./contest-room.tsx";
export { ContestScreen } from "./contest-screen.tsx";
export { GroupScreen } from "./group-screen.tsx";
export { GroupsScreen, JoinScreen } from "./groups-screen.tsx";
export { WaitingPanel } from "./waiting-panel.tsx";

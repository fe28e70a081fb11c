/** Line icons on a 24-unit square. */
const SPEAKER = "M4 9v6h4l5 4V5L8 9z";
const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const PATHS = {
  about: `${RING}M12 11v5M12 8v.1`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 16.5v.1`,
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z`,
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11`,
  muted: `${SPEAKER}M17 10l4 4M21 10l-4 4`,
  eye: "M2.5 12c5-8 14-8 19 0-5 8-14 8-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  player: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c1-4 4-5 7-5s6 1 7 5",
  group:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM3 19c1-3 3-4 6-4s5 1 6 4M16 5.5a3.2 3.2 0 0 1 0 6M18 15.5c1.5.5 2.5 1.5 3 3.5",
  close: "M6 6l12 12M18 6L6 18",
  enter: "M5 12.5l5 5L19 7",
  left: "M14.5 6l-6 6 6 6",
  flip: "M4 12h16M8 8l4-5 4 5zM8 16l4 5 4-5z",
  anticlockwise: "M5 12a7 7 0 1 0 2.5-5.4L4 9.5M4 5v4.5h4.5",
  clockwise: "M19 12a7 7 0 1 1-2.5-5.4L20 9.5M20 5v4.5h-4.5",
  right: "M9.5 6l6 6-6 6",
  plus: "M12 5v14M5 12h14",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M14 20h.1M18 20h2v-2",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
  pause: "M9 5v14M15 5v14",
  play: "M8 5l11 7-11 7z",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  trophy: "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v6M8 20h8",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  options: "M4 8h16M4 16h16M9 5v6M15 13v6",
  replay: "M5 12a7 7 0 1 0 2.5-5.4L4 9.5M4 5v4.5h4.5",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  starts: "M4 4h16v16H4zM10 10l2.5-2v8",
  dice: "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

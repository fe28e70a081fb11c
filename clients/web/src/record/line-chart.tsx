import { dateAndTime } from "../ui/format";
import { facts } from "../messages/text";

const SIDE = 100;

export interface Point {
  value: number;
  time: string;
}

interface Props {
  /** Oldest first, and at least two. */
  points: Point[];
  /** A value for each point. */
  line: number[];
  /** The axis begins and ends at a multiple of it. */
  step: number;
  write: (value: number) => string;
  /** For those who cannot see it. */
  summary: string;
}

/** The plot stretches to fit, so its labels are text beside it. */
export function LineChart({ points, line, step, write, summary }: Props) {
  const values = points.map(({ value }) => value);
  const low = Math.floor(Math.min(...values) / step) * step;
  const high = Math.max(Math.ceil(Math.max(...values) / step) * step, low + step);
  const place = (value: number, at: number) =>
    `${(SIDE * at) / (points.length - 1)} ${(SIDE * (high - value)) / (high - low)}`;
  const trace = `M${line.map(place).join("L")}`;
  const ends = [...points.slice(0, 1), ...points.slice(-1)];
  return (
    <div class="plot" role="img" aria-label={summary}>
      <div class="plot-ticks">
        {[high, (high + low) / 2, low].map((value) => (
          <span key={value}>{write(value)}</span>
        ))}
      </div>
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="plot-area" d={`${trace}V${SIDE}H0z`} />
        <path class="plot-grid" d={`M0 0H${SIDE}M0 ${SIDE / 2}H${SIDE}M0 ${SIDE}H${SIDE}`} />
        <path class="plot-line" d={trace} />
        {points.map(({ value, time }, at) => (
          <path key={at} class="plot-dot" d={`M${place(value, at)}h0`}>
            <title>{facts(write(value), dateAndTime(time))}</title>
          </path>
        ))}
      </svg>
      <div class="plot-days">
        {ends.map(({ time }, at) => (
          <span key={at}>{dateAndTime(time, { dateStyle: "medium" })}</span>
        ))}
      </div>
    </div>
  );
}

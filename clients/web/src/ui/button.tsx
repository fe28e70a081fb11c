import type { AnchorHTMLAttributes, ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Look {
  icon?: IconName;
  /** Classes: primary, quiet, small, bare (the icon alone), shrinks (the icon alone on a phone). */
  look?: string;
  children: string;
}

type ButtonProps = Look &
  Pick<ButtonHTMLAttributes, "aria-disabled" | "autofocus" | "lang" | "title"> & {
    onClick: () => unknown;
    pressed?: boolean;
  };

export function Button({ icon, look = "", pressed, onClick, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={icon && children}
      aria-pressed={pressed}
      onClick={() => onClick()}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      <span class="label">{children}</span>
    </button>
  );
}

type LinkProps = Look & Pick<AnchorHTMLAttributes, "aria-label" | "target"> & { to: string };

/** A link to a route, which looks like a button. */
export function LinkButton({ to, icon, look = "", children, ...rest }: LinkProps) {
  return (
    <a class={`button ${look}`} href={`#${to}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

import type { ComponentType } from "preact";
import { t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { Button } from "../ui/button.tsx";
import { Pending, Trouble } from "../ui/screen.tsx";

/** A screen whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return function Lazy(props: Props) {
    const { data: Screen, error } = useQuery(load, []);
    if (Screen) return <Screen {...props} />;
    if (!error) return <Pending />;
    // The network is down, or the server has a new version. A browser asks again only on a reload.
    return (
      <Trouble title={t("errors.title")} text={t("errors.screenMissing")}>
        <Button look="primary" onClick={() => location.reload()}>
          {t("errors.reload")}
        </Button>
      </Trouble>
    );
  };
}

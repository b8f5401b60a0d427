import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SeatView } from "../../net/protocol.ts";
import { Balloon } from "../../seats/children.tsx";
import { classes } from "../../ui/classes.ts";
import { useRefresh } from "../../ui/hooks.ts";

/** A team's names, with the performer first. Names that do not fit are replaced by their number. */
export function Members({ seats, performer }: { seats: SeatView[]; performer: number | null }) {
  const list = useRef<HTMLParagraphElement>(null);
  const [hidden, setHidden] = useState(0);
  const refresh = useRefresh();
  useLayoutEffect(() => {
    if (list.current) setHidden(countHidden(list.current));
  });
  useEffect(() => {
    document.fonts.ready.then(() => refresh());
    addEventListener("resize", refresh);
    return () => removeEventListener("resize", refresh);
  }, []);
  const leads = ({ id }: SeatView) => Number(id === performer);
  return (
    <p class={classes("members", hidden > 0 && "overfull")} ref={list}>
      {[...seats].sort((one, other) => leads(other) - leads(one)).map((seat) => (
        <span key={seat.id} class={classes(seat.id === performer && "performer")}>
          {seat.name}
          <Balloon seat={seat} />
        </span>
      ))}
      {hidden > 0 && <b aria-hidden="true">+{hidden}</b>}
    </p>
  );
}

function countHidden(list: HTMLElement): number {
  const names = [...list.querySelectorAll("span")];
  return names.filter((name) => name.offsetTop + name.offsetHeight / 2 > list.clientHeight).length;
}

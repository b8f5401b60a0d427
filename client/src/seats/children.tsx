// Marking a player as a child, and the balloon by which every screen shows it.
import { Icon } from "../art/icons.tsx";
import type { RoomView, SeatView } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { Switch } from "../ui/fields.tsx";

/** The seconds that a child gets, if they are more than the others'. */
export function longerHourglass({ childrens_hourglass, settings }: RoomView): number | null {
  return childrens_hourglass === settings.rules.hourglass ? null : childrens_hourglass;
}

/** The balloon after a child's name. For a grown-up it renders nothing. */
export function Balloon({ seat }: { seat: SeatView }) {
  if (!seat.child) return null;
  return (
    <i class="balloon" role="img" aria-label={t.children.child} title={t.children.child}>
      <Icon name="balloon" />
    </i>
  );
}

interface SwitchProps {
  /** The player is the one who holds the device. */
  myself: boolean;
  /** The player's name, where it would otherwise be unclear whom the switch is about. */
  name?: string;
  on: boolean;
  onChange(on: boolean): unknown;
}

export function ChildSwitch({ myself, name, on, onChange }: SwitchProps) {
  const { room } = useClient();
  return (
    <Switch
      label={myself ? t.children.iAm : t.children.is(name)}
      note={t.children.gets(longerHourglass(room))}
      on={on}
      onChange={onChange}
    />
  );
}

/** A friendly word on what is different for a child. */
export function ChildNote({ text }: { text: string }) {
  return (
    <p class="child-note">
      <Icon name="balloon" />
      {text}
    </p>
  );
}

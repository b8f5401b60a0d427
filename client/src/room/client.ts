// What every screen of a room is handed: the latest view, and the means to act on it.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Easels } from "../ink/easels.ts";
import type { Sketch } from "../ink/sketch.ts";
import { type Options, request, requestFile } from "../net/api.ts";
import type { Connection } from "../net/connection.ts";
import {
  type ActionType,
  type Choices,
  type Command,
  type Configure,
  type GameView,
  type Offer,
  type OwnSeat,
  type Refusal,
  type RoomInfo,
  type RoomView,
  type You,
} from "../net/protocol.ts";
import { explain, t } from "../text/index.ts";
import { toast } from "../ui/toast.tsx";
import type { ShownAttempt, ShownView } from "./attempts.ts";
import { CUSTOMS } from "./setups.ts";
import { describeTeam, type Team } from "./teams.ts";

export type Action = Command["action"];

/** The game in one of these phases, with the fields that they never leave null. */
export type GameIn<Phase extends GameView["phase"]> = Extract<GameView, { phase: Phase }>;

/** An action that is open to the device itself: as a guest, or as the host. */
interface DeviceOffer<T extends ActionType> {
  choices: Choices[T][];
  seat?: OwnSeat;
}

/** An action that is open to one of the device's seats. */
export interface SeatOffer<T extends ActionType> extends DeviceOffer<T> {
  seat: OwnSeat;
  /** The action can be sent again against a warning of the dictionary. */
  overrule: boolean;
  /** The game has no code word to suggest. */
  typed_only?: boolean;
}

export function findOffer<T extends ActionType>(offers: Offer[], type: T): Offer<T> | undefined {
  return offers.find((offer): offer is Offer<T> => offer.type === type);
}

export class RoomClient {
  readonly room: RoomView;
  readonly game: GameView | null;
  readonly you: You;
  readonly viewAt: number;
  /** The attempt that the stage is playing. Meanwhile `game` is as it was before it. */
  readonly attempt?: ShownAttempt;

  constructor(
    readonly connection: Connection,
    readonly sketch: Sketch,
    readonly easels: Easels,
    view: Omit<ShownView, "type" | "version">,
    readonly info: RoomInfo | undefined,
    readonly screen: boolean,
  ) {
    this.room = view.room;
    this.game = view.game;
    this.you = view.you;
    this.attempt = view.attempt;
    this.viewAt = connection.viewAt;
  }

  /** Several players share this device, so a secret is shown only when one of them asks for it. */
  get shared() {
    return this.you.seats.length > 1;
  }

  get sharedByRivals() {
    return this.you.teams.length > 1;
  }

  get customs() {
    return CUSTOMS[this.room.settings.setup];
  }

  /** This device hosts a class, and need not play. */
  get teaching() {
    return this.you.in_charge && this.customs.hasTeacher;
  }

  /** The seats that this device has asked for and not yet got. */
  get ownRequests() {
    return this.room.requests.filter(({ device }) => device === this.you.device);
  }

  /** The name of whoever has the host's controls, if they play. */
  get hostName(): string | undefined {
    return this.room.seats.find(({ host }) => host)?.name;
  }

  /** The game cannot go on until somebody joins it. */
  get needsNewcomer(): boolean {
    return this.room.awaited.some(({ role }) => role === "newcomer");
  }

  /** The team that has lent this turn's performer to a team of one. */
  get lender(): number | null {
    const turn = this.game?.turn;
    const performer = this.room.seats.find(({ id }) => id === turn?.performer);
    return performer && performer.team !== turn?.team ? performer.team : null;
  }

  team(index: number): Team {
    return describeTeam(index, this.room.settings);
  }

  /** The indices of the teams in which players can sit. */
  get playerTeams(): number[] {
    return [...this.room.wins.keys()].filter((index) => this.team(index).isPlayers);
  }

  get withComputer(): boolean {
    return this.playerTeams.length < this.room.wins.length;
  }

  nameOf(seat: number | null | undefined): string {
    const known = [...this.room.seats, ...this.room.former_seats];
    return known.find(({ id }) => id === seat)?.name ?? t.someone;
  }

  members(team: number) {
    return this.room.seats.filter((seat) => seat.team === team);
  }

  seatsThatMay(type: ActionType): OwnSeat[] {
    return this.you.seats.filter((seat) => findOffer(seat.offers, type));
  }

  /** The offer to the first seat here that has it. With a team, only that team's seats count. */
  seatMay<T extends ActionType>(type: T, team?: number): SeatOffer<T> | undefined {
    const seat = this.seatsThatMay(type).find((seat) => team === undefined || seat.team === team);
    const offer = seat && findOffer(seat.offers, type);
    return offer && { ...offer, seat, choices: offer.choices ?? [], overrule: offer.overrule ?? false };
  }

  deviceMay<T extends ActionType>(type: T): DeviceOffer<T> | undefined {
    const offer = findOffer(this.you.offers, type);
    return offer && { choices: offer.choices ?? [] };
  }

  /** Sends an action, and leaves a refusal to the caller. */
  send(action: Action, seat?: OwnSeat): Promise<Refusal | null> {
    return this.connection.send({ action, seat: seat?.id, moment: this.game?.moment, era: this.room.era });
  }

  /** Sends an action, and shows a refusal. Resolves with whether it took effect. */
  async act(action: Action, seat?: OwnSeat): Promise<boolean> {
    const refusal = await this.send(action, seat);
    // Someone else was quicker, and the screen has already moved on.
    if (refusal && refusal.reason !== "too_late") toast(explain(refusal));
    return !refusal;
  }

  /**
   * A client for the recap of an earlier game, whose teams and language may differ from the room's present
   * ones.
   */
  lookingBackAt(game: GameView, lang: RoomView["settings"]["lang"]): RoomClient {
    const settings = { ...this.room.settings, lang, computer: game.computer?.level ?? null };
    const view = { room: { ...this.room, settings }, game, you: this.you };
    return new RoomClient(this.connection, this.sketch, this.easels, view, this.info, this.screen);
  }

  configure(changes: Omit<Configure, "type">): Promise<boolean> {
    return this.act({ type: "configure", ...changes });
  }

  request<T>(route: string, options: Options = {}): Promise<T> {
    return request(`/${this.room.code}/${route}`, { token: this.connection.ticket.token, ...options });
  }

  requestFile(route: string): Promise<Blob> {
    return requestFile(`rooms/${this.room.code}/${route}`, this.connection.ticket.token);
  }
}

export const ClientContext = createContext<RoomClient | null>(null);

export function useClient(): RoomClient {
  const client = useContext(ClientContext);
  if (!client) throw new Error("useClient() outside a room");
  return client;
}

/** For screens that only exist while there is a game. */
export function useGame(): GameView {
  const { game } = useClient();
  if (!game) throw new Error("useGame() in the lobby");
  return game;
}

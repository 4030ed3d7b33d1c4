// Written by scripts/wire_types.py.

export type AnyModel = DeviceLink | Devices | LinkHolder | LinkSecret | ListedPlayer | PlayerPage;

export interface DeviceLink {
  url: string;
  qr: string[];
  minutes: number;
  isReachable: boolean;
}
export interface Devices {
  count: number;
}
export interface LinkHolder {
  id: string;
  name: string | null;
}
export interface LinkSecret {
  secret: string;
}
export interface ListedPlayer {
  id: string;
  name: string | null;
  owner: boolean;
  createdAt: number;
}
export interface PlayerPage {
  players: ListedPlayer[];
  total: number;
  pageLength: number;
}

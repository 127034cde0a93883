import type { Permission, PermissionDenial } from "../domain/reasons/permission.ts";
import { isBot, type Login } from "../domain/resources.ts";
import type { Snapshot } from "../domain/snapshot.ts";

type AccessList = Pick<Snapshot, "writers" | "config">;

export const isWriter = ({ writers }: AccessList, login: Login): boolean => !isBot(login) && writers.has(login);

/** Returns null if `login` has `permission`. */
export function checkPermission(access: AccessList, login: Login, permission: Permission): PermissionDenial | null {
  if (!isWriter(access, login)) return { kind: "no-write-access", login };
  const listed = access.config[permission];
  return listed === null || listed.includes(login.toLowerCase()) ? null : { kind: "not-listed", login, permission };
}

export const hasPermission = (access: AccessList, login: Login, permission: Permission): boolean =>
  checkPermission(access, login, permission) === null;

import { api, reply } from "../api/client";
import type { Schemas } from "../api/types";

export type Account = Schemas["Account"];

export function fetchMe() {
  return reply(api.GET("/api/v1/me/"));
}

export function signIn(body: Schemas["Credentials"]) {
  return reply(api.POST("/api/v1/sign-in/", { body }));
}

export async function signUp({ setup_code, ...credentials }: Schemas["NewAccount"]) {
  await reply(api.POST("/api/v1/accounts/", { body: { ...credentials, setup_code } }));
  await signIn(credentials);
}

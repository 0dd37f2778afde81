import { RpcClient } from "../rpc/client";
import { recall, remember } from "../state/memory";
import type { Channel, ChannelListener, Platform } from "./platform";

/** Talks to `brickrules workbench`, which keeps the files in a folder on this computer. */
export function loopbackPlatform(): Platform {
  const token = takeToken();
  const files = new RpcClient((listener) => openSocket("files", { token }, listener));
  return {
    isLocal: true,
    startService: (ruleset, listener, use) =>
      openSocket("service", { token, ruleset, use }, listener),
    storage: {
      library: () => files.request("files/library", {}),
      create: (name, texts, pictures = {}) =>
        files.request("files/create", { name, files: texts, pictures }),
      openGame: (name) => files.request("files/open_game", { name }),
      open: (name) => files.request("files/open", { name }),
      changes: (versions) => files.request("files/changes", { versions }),
      addPicture: (name, data) => files.request("files/add_picture", { name, data }),
      write: (name, text, version) => files.request("files/write", { name, text, version }),
    },
    games: {
      list: () => files.request("games/list", {}),
      read: (name) => files.request("games/read", { name }),
      create: (name, text) => files.request("games/create", { name, text }),
      append: (name, text, length) => files.request("games/append", { name, text, length }),
      remove: (name) => files.request("games/remove", { name }),
    },
  };
}

/** Moves the token out of the address, where it could be copied or bookmarked by mistake. */
function takeToken(): string {
  const given = new URLSearchParams(location.search).get("token");
  if (given && remember("token", given)) history.replaceState(null, "", `/${location.hash}`);
  return given ?? recall("token", "");
}

function openSocket(
  path: string,
  query: Record<string, string>,
  listener: ChannelListener,
): Channel {
  const socket = new WebSocket(`ws://${location.host}/${path}?${new URLSearchParams(query)}`);
  const waiting: string[] = [];
  socket.onopen = () => {
    for (const text of waiting.splice(0)) socket.send(text);
  };
  socket.onmessage = (event) => listener.message(JSON.parse(event.data));
  socket.onclose = () => listener.lost();
  return {
    send(message) {
      if (socket.readyState === WebSocket.CONNECTING) waiting.push(JSON.stringify(message));
      else socket.send(JSON.stringify(message));
    },
    close() {
      socket.onclose = null;
      socket.close();
    },
  };
}

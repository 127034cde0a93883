import type { ActiveOrder, CardState } from "../../domain/card-state.ts";
import { artifactNames } from "../../domain/names.ts";
import type { CardSnapshot, Snapshot } from "../../domain/snapshot.ts";
import { getCardContent } from "../../reconciler/card/input/card-content.ts";
import { createWorkOrder, listTrustedImages } from "../../reconciler/card/work-order.ts";
import { uploadData } from "../artifacts.ts";
import { type DispatcherContext, logWrite } from "../context.ts";

const ORDER_RETENTION_DAYS = 1;

async function uploadOrder(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  observed: CardSnapshot,
  cardState: CardState,
  activeOrder: ActiveOrder,
): Promise<void> {
  const { card } = cardState;
  const content = getCardContent(observed, cardState, snapshot);
  if (!content) throw new Error("The text that was handed over has been deleted from the card's history.");
  const downloads = await Promise.all(
    listTrustedImages(content).map(async ({ id, url }) => ({
      id,
      image: await dispatcher.github.downloadImage(card, id, url),
    })),
  );
  const images = downloads.flatMap(({ id, image }, index) =>
    image ? [{ id, name: `image-${index + 1}.${image.extension}`, bytes: image.bytes }] : [],
  );
  const order = createWorkOrder(snapshot, observed, cardState, activeOrder, { content, images });
  const files = Object.fromEntries(images.map(({ name, bytes }) => [name, bytes]));
  await uploadData(dispatcher, artifactNames.order(card, order.number), order, ORDER_RETENTION_DAYS, files);
}

/** Uploads the active order and starts its run, unless that has been done. Returns true if it started a run. */
export async function sendOrder(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  observed: CardSnapshot,
  cardState: CardState,
): Promise<boolean> {
  const { order, card } = cardState;
  if (!order || order.stopped) return false;
  const observedOrder = observed.storedState?.order?.number === order.number ? observed.order : null;
  if (!observedOrder?.uploaded && !observedOrder?.claimed) {
    await uploadOrder(dispatcher, snapshot, observed, cardState, order);
    logWrite(dispatcher, `#${card}: order ${order.number}, ${order.step}${order.warm ? ", to its warm runner" : ""}`);
  }
  if (order.run !== null) return false;
  const run = await dispatcher.github.dispatchWorkflow("card", { card: String(card), order: String(order.number) });
  dispatcher.writeLog.startedRuns.set(artifactNames.order(card, order.number), run);
  logWrite(dispatcher, `#${card}: started ${snapshot.repository.url}/actions/runs/${run}`);
  return true;
}

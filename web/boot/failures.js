// Says why a start failed, in words for the curtain.
import { catalogue } from "./catalogue.js";
import { DownloadError, downloadAgain } from "./files.js";
import { UnsupportedError } from "./python.js";

export function describeFailure(error) {
  const retry = async () => {
    if (error instanceof DownloadError) await downloadAgain(error.message).catch(() => {});
    location.reload();
  };
  return { ...explain(error), actions: { "Try again": retry } };
}

function explain(error) {
  if (error instanceof UnsupportedError) {
    return {
      title: "This browser cannot run the games",
      text: `They need ${error.message}, which is missing or switched off here. Try a current Chrome, Firefox or Safari (16.4 or newer).`,
    };
  }
  if (error instanceof DownloadError && catalogue.single) {
    return {
      title: "This file is damaged",
      text: `The part named ${error.message} cannot be read. Download the arcade again. Your saves are safe.`,
    };
  }
  if (error instanceof DownloadError) {
    return {
      title: "The download did not finish",
      text: `${error.message} is missing or damaged. Check your connection, then try again. Your saves are safe.`,
    };
  }
  console.error(error);
  const cause = String(error?.message ?? error).trim().split("\n").pop();
  return { title: "The games could not start", text: `Your saves are safe. The cause was:\n${cause}` };
}

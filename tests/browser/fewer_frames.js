// Without a GPU, a running animation takes a whole core. After its first few frames it gets 15 a
// second, as on a slow phone. Games move by elapsed time, so nothing takes longer.
{
  const FULL_SPEED_FRAMES = 4;
  const PAUSE = 50; // and then the wait for the screen's next frame
  const realRequest = requestAnimationFrame;
  const waiting = new Map();
  let [latestId, streak, isAsked] = [0, 0, false];

  const frame = (time) => {
    isAsked = false;
    streak++;
    for (const [id, callback] of [...waiting]) {
      try {
        if (waiting.delete(id)) callback(time);
      } catch (error) {
        reportError(error);
      }
    }
    if (!isAsked) streak = 0;
  };

  window.requestAnimationFrame = (callback) => {
    waiting.set(++latestId, callback);
    if (!isAsked && streak < FULL_SPEED_FRAMES) realRequest(frame);
    else if (!isAsked) setTimeout(() => realRequest(frame), PAUSE);
    isAsked = true;
    return latestId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
}

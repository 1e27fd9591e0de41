// Shows a mock exam's time. The server keeps the deadline, and hands the paper in whether or not this runs.

const WARNING_SECONDS = [300, 60];

export function runClock(clock, announce, onEnd) {
  const end = Date.now() + 1000 * clock.dataset.seconds;
  let before = 0;
  const timer = setInterval(tick, 250);
  tick();

  function tick() {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")} left`;
    clock.classList.toggle("short", left <= WARNING_SECONDS[0]);
    if (WARNING_SECONDS.some((mark) => before > mark && left <= mark)) announce(clock.textContent);
    before = left;
    if (left) return;
    clearInterval(timer);
    onEnd();
  }
}

/** The page's only script. `data-moves` lists the times at which a card changed its column. */
export const player = `
const $ = (id) => document.getElementById(id);
const slider = $("time");
const end = Number(slider.max);
const moves = [0, ...JSON.parse(slider.dataset.moves), end];
const timed = [...document.querySelectorAll("[data-from]")];
let playing = 0;

function show(time) {
  slider.value = time;
  for (const element of timed) {
    const { from, until = Infinity } = element.dataset;
    element.hidden = time < from || time >= until;
  }
  $("clock").value = slider.ariaValueText = (time / 1000).toFixed(1) + " s";
  document.querySelector(".timeline").style.setProperty("--now", (100 * time) / end + "%");
}

function pause() {
  clearInterval(playing);
  playing = 0;
  $("play").textContent = "Play";
}

function jump(time) {
  pause();
  show(time);
}

slider.oninput = () => jump(slider.valueAsNumber);
$("back").onclick = () => jump(moves.findLast((at) => at < slider.valueAsNumber) ?? 0);
$("next").onclick = () => jump(moves.find((at) => at > slider.valueAsNumber) ?? end);
$("play").onclick = () => {
  if (playing) return pause();
  if (slider.valueAsNumber === end) show(0);
  $("play").textContent = "Pause";
  playing = setInterval(() => {
    show(Math.min(end, slider.valueAsNumber + Math.ceil(end / 300)));
    if (slider.valueAsNumber === end) pause();
  }, 40);
};
$("player").hidden = false;
show(end);
`;

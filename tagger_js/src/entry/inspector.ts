// The script of the file that `tarsier inspect` writes: pointing at a tag lights it in the picture and the text.

export function start(): void {
  const details = document.getElementById("details") as HTMLElement;
  const light = (event: Event) => {
    const source = (event.target as Element).closest<HTMLElement>("[data-tag]");
    if (!source) return;
    for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
    for (const twin of document.querySelectorAll<HTMLElement>(`[data-tag="${source.dataset.tag}"]`)) {
      twin.classList.add("lit");
      if (twin.dataset.details) details.textContent = twin.dataset.details;
      if (twin !== source) twin.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  };
  document.addEventListener("mouseover", light);
  document.addEventListener("focusin", light);
}

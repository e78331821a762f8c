// Draws each chart from the Vega-Lite spec that nbs/_hooks/pages.py put inside it.
for (const chart of document.querySelectorAll(".chart")) {
  const spec = JSON.parse(chart.querySelector("script").textContent);
  vegaEmbed(chart, spec, { mode: "vega-lite", renderer: "svg", actions: false }).then(
    () => (chart.dataset.state = "drawn"),
    (error) => {
      chart.dataset.state = "failed";
      chart.textContent = `This chart could not be drawn: ${error.message}`;
      console.error(error);
    },
  );
}

-- The {{< api-reference >}} shortcode. It runs at every render, where nbdev would cache a processor.
local script = quarto.utils.resolve_path("api.py")

return {
  ["api-reference"] = function()
    local markdown = pandoc.pipe(os.getenv("QUARTO_PYTHON"), { script }, "")
    return pandoc.read(markdown, "markdown+lists_without_preceding_blankline-citations-smart").blocks
  end,
}

-- Fits the front page to GitHub, which shows it one folder above its notebook.
if quarto.doc.is_format("html") then
  return {}
end

function Link(link)
  local is_relative = not link.target:match("^%a[%w+.-]*:") and not link.target:match("^[#/]")
  if is_relative then
    link.target = "nbs/" .. link.target
  end
  return link
end

-- GitHub runs no scripts. readme.py has put a picture after each chart.
function RawBlock(block)
  if block.format == "html" and block.text:match("<script") then
    return {}
  end
end

function Pandoc(page)
  page.blocks:insert(1, pandoc.RawBlock("html", "<!-- Generated from nbs/index.ipynb by nbdev_readme. -->"))
  page.blocks:insert(2, pandoc.BlockQuote(pandoc.Para(page.meta.description)))
  return page
end

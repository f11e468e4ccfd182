#include "output/pictures/html_page.hpp"

#include "text/escape.hpp"
#include "text/format.hpp"

namespace sudoku::output {

std::string html_page(std::string_view title, std::string_view style, std::string_view body) {
  // The empty icon keeps a browser from asking a server for one.
  return text::say(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
@page {{ margin: 12mm }}
* {{ box-sizing: border-box }}
body {{ margin: 0; font: 1rem/1.4 Arial, Helvetica, sans-serif; color: #000; background: #fff; overflow-wrap: anywhere }}
svg {{ display: block; width: 100%; height: auto }}
figure {{ margin: 0; break-inside: avoid }}
@media screen {{ body {{ max-width: 64rem; margin: auto; padding: 0.75rem }} }}
{}</style>
</head>
<body>
{}</body>
</html>
)",
                   text::html_text(title.empty() ? "Sudoku" : title), style, body);
}

}  // namespace sudoku::output

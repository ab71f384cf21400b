#include "draw/document/document.hpp"
#include "draw/text/text_table.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

std::string wrapped_text(const Paragraph& paragraph, const std::string& first_indent) {
  constexpr std::size_t width = 100;
  const std::string words = paragraph.lead + " " + paragraph.text;
  std::string text, line = first_indent;
  for (const std::string_view word : split(words, " ")) {
    if (line.size() > first_indent.size() && columns_of(line) + 1 + columns_of(std::string(word)) > width) {
      text += line + "\n";
      line.assign(first_indent.size(), ' ');
    }
    if (line.size() > first_indent.size()) line += ' ';
    line += word;
  }
  return text + line + "\n";
}

}  // namespace

std::string words_of(const Document& document) {
  std::string text;
  for (const Block& block : document.blocks) {
    if (const auto* heading = std::get_if<Heading>(&block)) text += "\n" + heading->text + ":\n";
    if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
      text += (text.ends_with(":\n") ? "" : "\n") + wrapped_text(*paragraph, "");
    }
    if (const auto* list = std::get_if<List>(&block)) {
      for (const Paragraph& item : list->items) text += wrapped_text(item, "  - ");
    }
  }
  return text;
}

}  // namespace pencil::draw

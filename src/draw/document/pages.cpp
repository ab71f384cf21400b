#include <utf8.h>

#include "draw/document/writers.hpp"
#include "draw/scene/render.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

constexpr double body_size = 9, caption_size = 8, leading = 1.38, paragraph_skip = 6;

/// A part of a page that is never broken. Its marks lie between y = 0 and its height.
struct Band {
  Scene marks;
  double height = 0;
  double skip = 0;          ///< Above it, except at the top of a page.
  bool holds_next = false;  ///< No page ends after it.
  bool ends_page = false;
};

/// Breaks words into lines, one band for each.
class LineBreaker {
 public:
  LineBreaker(double width, double size, Align align) : width_(width), size_(size), align_(align) {}

  void add(const std::string& text, bool bold) {
    const std::string clean = printable(text);
    for (const std::string_view word : split(clean, " ")) add_word(std::string(word), bold);
  }

  std::vector<Band> finish() {
    if (!runs_.empty()) end_line();
    return std::move(lines_);
  }

 private:
  void add_word(const std::string& word, bool bold) {
    const double width = printed_width(word, size_, bold), space = printed_width(" ", size_, false);
    if (width > width_ && characters_of(word).size() > 1) return add_long_word(word, bold);
    if (!runs_.empty() && used_ + space + width > width_) end_line();
    if (!runs_.empty()) used_ += space;
    if (!runs_.empty() && runs_.back().bold == bold) {
      runs_.back().text += " " + word;
    } else {
      runs_.push_back({{used_, leading * size_ / 2}, word, size_, palette::ink, Align::left, bold});
    }
    used_ = runs_.back().at.x + printed_width(runs_.back().text, size_, bold);
  }

  void add_long_word(const std::string& word, bool bold) {
    const std::u32string characters = characters_of(word);
    add_word(utf8::utf32to8(characters.substr(0, characters.size() / 2)), bold);
    end_line();
    add_word(utf8::utf32to8(characters.substr(characters.size() / 2)), bold);
  }

  void end_line() {
    Band& line = lines_.emplace_back(Band{.height = leading * size_});
    for (Text& run : runs_) {
      if (align_ == Align::centre) run.at.x += (width_ - used_) / 2;
      line.marks.add(std::move(run));
    }
    runs_.clear();
    used_ = 0;
  }

  double width_, size_;
  Align align_;
  std::vector<Text> runs_;
  double used_ = 0;
  std::vector<Band> lines_;
};

std::vector<Band> lines_of(const Paragraph& paragraph, double width, double size, Align align = Align::left) {
  LineBreaker breaker(width, size, align);
  breaker.add(paragraph.lead, true);
  breaker.add(paragraph.text, false);
  std::vector<Band> lines = breaker.finish();
  // No line of a paragraph stands alone on a page.
  if (lines.size() > 1) lines.front().holds_next = lines[lines.size() - 2].holds_next = true;
  return lines;
}

/// Puts the lines into the band from this spot down, and returns where they end.
double set_lines(Band& band, const std::vector<Band>& lines, Spot corner) {
  for (const Band& line : lines) {
    band.marks.add(line.marks, corner);
    corner.y += line.height;
  }
  band.height = std::max(band.height, corner.y);
  return corner.y;
}

std::vector<Band> title_bands(const std::string& text, double size, double skip) {
  std::vector<Band> lines = lines_of({.lead = text}, Document::text_width, size);
  for (Band& line : lines) line.holds_next = true;
  if (!lines.empty()) lines.front().skip = skip;
  return lines;
}

std::vector<Band> bands_of(const Heading& heading) {
  return heading.level == 1 ? title_bands(heading.text, 12, 13) : title_bands(heading.text, 10, 10);
}

std::vector<Band> bands_of(const Paragraph& paragraph) {
  std::vector<Band> lines = lines_of(paragraph, Document::text_width, body_size);
  if (!lines.empty()) lines.front().skip = paragraph_skip;
  return lines;
}

std::vector<Band> bands_of(const List& list) {
  constexpr double indent = 14;
  std::vector<Band> bands;
  for (const Paragraph& item : list.items) {
    bool first = true;
    for (const Band& line : lines_of(item, Document::text_width - indent, body_size)) {
      Band& band = bands.emplace_back(Band{{}, line.height, first ? paragraph_skip / 2 : 0, line.holds_next});
      if (first) band.marks.add(Disc{{indent / 2 - 1, line.height / 2 + 0.7}, 1.4, {}, palette::ink});
      band.marks.add(line.marks, {indent, 0});
      first = false;
    }
  }
  return bands;
}

std::vector<Band> bands_of(const Grid& grid) {
  const double width = column_width(grid);
  std::vector<Band> bands;
  for (const auto& [figures, height] : rows_of(grid)) {
    Band& band = bands.emplace_back(Band{.height = height, .skip = paragraph_skip});
    double left = 0;
    for (const Figure& figure : figures) {
      band.marks.add(figure.picture, Spot{left + width / 2, height / 2} - figure.picture.bounds().centre());
      double top = set_lines(band, lines_of(figure.caption, width, caption_size, Align::centre), {left, height});
      for (const std::string& note : figure.notes) {
        top = set_lines(band, lines_of({note}, width, caption_size, Align::centre), {left, top});
      }
      left += width + Document::gap;
    }
  }
  return bands;
}

std::vector<Band> bands_of(const Aside& aside) {
  const Scene picture = fitted_picture(aside);
  const Box box = picture.page();
  Band band{.height = box.height(), .skip = paragraph_skip};
  band.marks.add(picture, {-box.left, -box.top});
  Spot corner{box.width() + Document::gap, 0};
  for (const Paragraph& paragraph : aside.text) {
    const std::vector<Band> lines = lines_of(paragraph, Document::text_width - corner.x, body_size);
    corner.y = set_lines(band, lines, corner) + paragraph_skip / 2;
  }
  return {band};
}

std::vector<Band> bands_of(const PageBreak& /*unused*/) { return {Band{.ends_page = true}}; }

/// The height of this band with those that it holds.
double held_height(const std::vector<Band>& bands, std::size_t index) {
  double height = bands[index].skip + bands[index].height;
  for (; bands[index].holds_next && index + 1 < bands.size(); ++index) {
    height += bands[index + 1].skip + bands[index + 1].height;
  }
  return height;
}

std::vector<Scene> pages_of(const std::vector<Band>& bands) {
  constexpr Spot corner{(Document::paper_width - Document::text_width) / 2, 54};
  std::vector<Scene> pages(1);
  double used = 0;
  bool ended = false;
  for (std::size_t index = 0; index < bands.size(); ++index) {
    const Band& band = bands[index];
    if (band.ends_page) {
      ended = true;
      continue;
    }
    const bool held = index > 0 && bands[index - 1].holds_next;
    const double needed = held ? band.skip + band.height : held_height(bands, index);
    if (used > 0 && (ended || used + needed > Document::text_height)) {
      pages.emplace_back();
      used = 0;
    }
    if (used > 0) used += band.skip;
    pages.back().add(band.marks, {corner.x, corner.y + used});
    used += band.height;
    ended = false;
  }
  const Spot foot{Document::paper_width / 2, corner.y + Document::text_height + 16};
  for (std::size_t page = 0; pages.size() > 1 && page < pages.size(); ++page) {
    pages[page].add(Text{foot, std::to_string(page + 1), caption_size, palette::muted});
  }
  return pages;
}

}  // namespace

std::string to_pdf(const Document& document) {
  std::vector<Band> bands = title_bands(document.title, 16, 0);
  for (const Block& block : document.blocks) {
    for (Band& band : std::visit([](const auto& each) { return bands_of(each); }, block)) {
      bands.push_back(std::move(band));
    }
  }
  return to_pdf(pages_of(bands), {0, 0, Document::paper_width, Document::paper_height}, document.title);
}

}  // namespace pencil::draw

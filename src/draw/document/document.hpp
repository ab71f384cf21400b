#pragma once

#include "draw/scene/scene.hpp"

/// Printed matter, such as an article or a sheet of puzzles. All text is plain: nothing in it is read as markup.
namespace pencil::draw {

struct Heading {
  std::string text;
  int level = 1;  ///< 1 or 2.
};

struct Paragraph {
  std::string text;
  std::string lead;  ///< Comes first, in bold.
};

struct List {
  std::vector<Paragraph> items;
};

struct Figure {
  Scene picture;  ///< Shrunk if it is too large for its place, but never enlarged.
  Paragraph caption;
  std::vector<std::string> notes;  ///< Each on a line of its own, below the caption.
};

/// Figures in rows, each above its caption. A page may end between two rows.
struct Grid {
  std::vector<Figure> figures;
  int columns = 1;
};

/// A picture with text to its right. It stays on one page, so keep the text short.
struct Aside {
  Scene picture;
  std::vector<Paragraph> text;
};

struct PageBreak {};

using Block = std::variant<Heading, Paragraph, List, Grid, Aside, PageBreak>;

struct Document {
  /// In points. The paper is A4, and what is printed on it fits US Letter too. A line of text takes about 13.
  static constexpr double paper_width = 595, paper_height = 842, text_width = 487, text_height = 710, gap = 14;

  std::string title;
  std::vector<Block> blocks;

  void add(Block block) { blocks.push_back(std::move(block)); }
};

/// As many to a row as fit at about their own size, with the last row as full as it can be.
Grid in_columns(std::vector<Figure> figures, int most_columns);

/// Pictures of very different widths, scaled by this factor, in lines as words are.
Grid in_lines(const std::vector<Scene>& pictures, double factor = 1);

enum class DocumentFormat { pdf, latex, html };

/// By the ending of a file's name: .pdf, .tex, .html or .htm.
std::optional<DocumentFormat> document_format_of(std::string_view name);

/// The file's bytes, the same on every run. Throws InputError if PDF is asked for and cairo is missing.
std::string render(const Document& document, DocumentFormat format);

}  // namespace pencil::draw

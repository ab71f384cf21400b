#include "io/animals/animal_text.hpp"

#include <algorithm>

#include "animals/limits.hpp"
#include "animals/shapes.hpp"
#include "io/refusal.hpp"
#include "io/text_file.hpp"

namespace pencil::io {
namespace {

using animals::Animal, animals::Bias, animals::Box, animals::Cell, animals::Cells, animals::Lattice;

constexpr std::string_view cell_signs = "Xx#Oo1*@", gap_signs = ".0_- ", row_ends = "/\\;\n";
constexpr std::size_t longest_text = 1 << 20;

/// Replaces the signs that word processors and other systems put in by their plain forms.
std::string plain_signs(std::string_view given) {
  constexpr std::pair<std::string_view, std::string_view> forms[] = {{"\r\n", "\n"}, {"\r", "\n"}, {"\t", " "},
                                                                     {"×", "x"},     {"…", "..."}, {"·", "."},
                                                                     {"■", "X"},     {"█", "X"},   {"□", "."}};
  if (given.size() > longest_text) refuse("the text is past the limit of 1 MiB for an animal game");
  std::string text = ascii_forms(given);
  for (const auto& [sign, plain] : forms) text = replaced(text, sign, plain);
  return text;
}

/// What gives a lattice so many axes.
std::string option_for(std::size_t axes, Lattice lattice) {
  if (axes > Cell::axes) return "more dimensions than the limit of 8";
  return axes == 3 && !is_cubic(lattice) ? "--lattice cube" : fmt::format("--dimensions {}", axes);
}

Cell cell_of(const std::vector<int>& numbers) {
  Cell cell;
  for (int axis = 0; axis < std::ssize(numbers); ++axis) cell[axis] = numbers[axis];
  return cell;
}

bool is_gap_or_end(char c) { return c == '|' || contains(gap_signs, c) || contains(row_ends, c); }
bool is_continuation(char c) { return (c & 0xC0) == 0x80; }

/// The characters that could stand for cells in a drawing. Letters are the same in either case.
struct Signs {
  std::vector<std::string> distinct;  ///< The first few.
  int count = 0;

  explicit Signs(std::string_view text) {
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
      end = std::find_if_not(text.begin() + at + 1, text.end(), is_continuation) - text.begin();
      if (is_gap_or_end(text[at])) continue;
      ++count;
      const std::string sign(text.substr(at, end - at));
      if (distinct.size() < 9 && std::ranges::count(distinct, lower(sign), lower) == 0) distinct.push_back(sign);
    }
  }

  bool are_usual() const { return consists_of(join(distinct, ""), cell_signs); }
  bool are_letters() const {
    return std::ranges::all_of(distinct, [](const std::string& sign) {
      return is_letter(sign[0]) || contains(cell_signs, sign) || (!is_ascii(sign) && sign != undecoded);
    });
  }
  /// A letter by itself, such as L, is more likely a name than a cell.
  bool draw_a_shape() const { return distinct.size() <= 1 && (are_usual() || (are_letters() && count > 1)); }
};

std::vector<int> whole_numbers(std::string_view text, std::string_view separators) {
  std::vector<int> numbers;
  for (const std::string_view piece : split(text, separators)) {
    const auto number = to_integer(piece);
    if (!number) return {};
    if (*number < -animals::limits::coordinate || *number > animals::limits::coordinate) {
      refuse("{} in {} is past the limit of {}", *number, quote(text), animals::limits::coordinate);
    }
    numbers.push_back(static_cast<int>(*number));
  }
  return numbers;
}

/// Spaces are gaps in "X X/XXX". Where gaps have a sign of their own they only set signs, or whole rows, apart.
std::string without_spacing(std::string_view text) {
  if (text.find_first_of(".0_-") == text.npos) return std::string(text);
  const bool one_line = trim(text).find_first_of(row_ends) == text.npos;
  const auto words = split(text, " \n");
  const bool rows = one_line && std::ranges::any_of(words, [](std::string_view word) { return word.size() > 1; });
  std::string packed;
  for (const char c : trim(text)) {
    if (c != ' ') packed += c;
    if (c == ' ' && rows && !packed.ends_with('/')) packed += '/';
  }
  return packed;
}

Animal parse_rows(std::string_view typed, Lattice lattice) {
  const std::size_t first_line = typed.rfind('\n', typed.find_first_not_of(" \n")) + 1;
  const std::string text = without_spacing(typed.substr(first_line));
  Animal animal;
  Cell at;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i], before = i > 0 ? text[i - 1] : '\0';
    if (c == '|' || (c == '\n' && before == '\n' && is_cubic(lattice))) {
      at = {0, 0, at.z + 1};
    } else if (row_ends.find(c) != row_ends.npos) {
      if (c != '\n' || (before != '/' && before != '|')) at = {0, at.y + 1, at.z};
    } else if (!is_continuation(c)) {
      if (!contains(gap_signs, c)) animal.push_back(at);
      ++at.x;
    }
  }
  if (animal.empty()) refuse("the animal {} has no cell: write X for each", quote(trim(typed)));
  if (animal.back().z > 0 && dimensions(lattice) < 3) refuse("an animal in layers needs {}", option_for(3, lattice));
  return animal;
}

Animal parse_member(std::string_view text, Lattice lattice) {
  if (const auto rows = rows_named(trim(text))) return parse_rows(*rows, lattice);
  if (text.find(',') != text.npos) return parse_cells(text, lattice);
  const Signs signs(text);
  if (signs.draw_a_shape()) return parse_rows(text, lattice);
  const bool drawn = signs.are_usual() || trim(text).find_first_of("./\n") != text.npos;
  if (signs.distinct.size() > 1 && signs.are_letters() && drawn) {
    refuse("the shape has both {} and {}: draw every cell with one sign, and every gap with a dot", signs.distinct[0],
           signs.distinct[1]);
  }
  refuse(
      "{} is no animal: give rows such as XX./..X, cells such as 0,0/1,0/2,1, or a name (I1 to the limit of I{}, L3, "
      "L4, O4, S4, T4, a pentomino such as N5, sieben, or one of Harary's such as Tippy or Snaky)",
      quote(trim(text)), animals::limits::cells);
}

std::string_view without_prefix(std::string_view text) {
  constexpr std::string_view prefix = "animal:";
  return lower(trim(text).substr(0, prefix.size())) == prefix ? trim(text).substr(prefix.size()) : text;
}

}  // namespace

/// A row may start with '#' too, so such a comment must hold some other sign.
std::string without_comments(std::string_view text) {
  std::string kept;
  for (TextLines lines(text); const auto line = lines.next();) {
    const std::string_view bare = trim(*line);
    const bool words = std::ranges::any_of(bare, [](char c) { return !is_gap_or_end(c) && !contains("#+,\t", c); });
    if (bare.starts_with('%') || bare.starts_with("//") || (bare.starts_with("# ") && words)) continue;
    kept.append(*line).push_back('\n');
  }
  return kept;
}

bool holds_animal_text(std::string_view bytes) {
  const std::string text = without_comments(plain_signs(bytes));
  if (without_prefix(text).size() < text.size()) return true;
  // Zeros and ones with anything between them could be the coordinates of points.
  if (contains(text, '1')) return consists_of(text, "01\n");
  const auto members = split(text, "+");
  return !members.empty() && std::ranges::all_of(members, [](std::string_view member) {
    const Signs signs(member);
    const bool two_letters = signs.distinct.size() == 2 && signs.are_letters() && signs.count > 2;
    return signs.count > 0 && (signs.draw_a_shape() || signs.are_usual() || two_letters);
  });
}

Cells parse_cells(std::string_view text, Lattice lattice) {
  std::string packed;
  for (const char c : plain_signs(text)) {
    while (c == ',' && packed.ends_with(' ')) packed.pop_back();
    if (c != ' ' || !packed.ends_with(',')) packed += c;
  }
  Cells cells;
  for (const std::string_view piece : split(packed, " \n/;|()[]{}")) {
    if (piece == ",") continue;
    const std::vector<int> numbers = whole_numbers(piece, ",");
    if (std::ssize(numbers) > dimensions(lattice)) {
      refuse("the cell {} has {} coordinates, which needs {}", quote(piece),
             numbers.size() == 3 ? "three" : std::to_string(numbers.size()), option_for(numbers.size(), lattice));
    }
    if (numbers.size() < 2) {
      refuse("{} is not a cell: write whole numbers, as in \"{}\"", quote(piece), cells_text(lattice, {{}, {2, 1}}));
    }
    cells.push_back(cell_of(numbers));
  }
  return cells;
}

Lattice parse_lattice(std::string_view text) {
  constexpr std::string_view spellings[][3] = {{"square", "squares", "square"},
                                               {"hex", "hexagon", "hexagonal"},
                                               {"triangle", "triangles", "triangular"},
                                               {"cube", "cubes", "cubic"}};
  for (int i = 0; i < std::ssize(spellings); ++i) {
    if (std::ranges::count(spellings[i], lower(trim(plain_signs(text)))) > 0) return static_cast<Lattice>(i);
  }
  refuse("the lattice is one of {}, not {}", join(animals::lattice_names(), ", "), quote(text));
}

Bias parse_bias(std::string_view text) {
  const std::vector<int> numbers = whole_numbers(plain_signs(text), " ,:;/()[]");
  if (numbers.size() != 2) {
    refuse("the bias is Maker's and Breaker's marks in a turn, such as 1,2, not {}", quote(text));
  }
  return {numbers[0], numbers[1]};
}

std::optional<Cell> parse_board(std::string_view text, Lattice lattice) {
  const std::string plain = lower(trim(plain_signs(text)));
  if (plain == "infinite" || plain == "inf" || plain == "none") return {};
  std::vector<int> sides = whole_numbers(plain, " x*,");
  if (sides.size() == 1 && plain.find_first_of("x*,") == plain.npos) sides.assign(dimensions(lattice), int{sides[0]});
  if (std::ssize(sides) > dimensions(lattice))
    refuse("the board {} needs {}", quote(text), option_for(sides.size(), lattice));
  if (std::ssize(sides) != dimensions(lattice)) {
    refuse("the board is a size such as {}, or infinite, not {}",
           board_text(lattice, diagonal(lattice, dimensions(lattice) == 2 ? 5 : 3)), quote(text));
  }
  if (sides.size() == 2) sides.push_back(1);
  return cell_of(sides);
}

std::string rows_text(Lattice lattice, const Animal& animal) {
  const Animal cells = normalised(lattice, animal);
  const Cell high = Box::around(cells).high;
  if (high.higher != Cell().higher) return cells_text(lattice, cells, "/");
  std::string text;
  for (int z = 0; z <= high.z; ++z) {
    for (int y = 0; y <= high.y; ++y) {
      if (y > 0 || z > 0) text += y > 0 ? '/' : '|';
      for (int x = 0; x <= high.x; ++x) text += set_holds(cells, {x, y, z}) ? 'X' : '.';
    }
  }
  return text;
}

std::string team_text(Lattice lattice, const std::vector<Animal>& team) {
  std::string text;
  for (const Animal& animal : team) text += (text.empty() ? "" : "+") + rows_text(lattice, animal);
  return text;
}

}  // namespace pencil::io

std::vector<pencil::animals::Animal> pencil::animals::parse_animals(std::string_view text, Lattice lattice) {
  // The line end keeps an empty last member, as in "L3+", from being passed over.
  const std::string plain = std::string(io::without_prefix(io::without_comments(io::plain_signs(text)))) + "\n";
  std::vector<Animal> team;
  for (const std::string_view member : split(plain, "+")) {
    team.push_back(io::parse_member(io::without_prefix(member), lattice));
    std::sort(team.back().begin(), team.back().end());
  }
  return team;
}

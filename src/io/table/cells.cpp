#include <algorithm>
#include <utility>

#include "io/number_text.hpp"
#include "io/refusal.hpp"
#include "io/table/table.hpp"

namespace pencil::io {
namespace {

/// Takes a field that has just opened with a quote, up to its separator. Two quotes stand for one, and a lone quote
/// closes the field only at its end, so "5" nails" keeps its inches.
std::string take_quoted(std::string_view& text, char separator) {
  std::string field;
  for (std::size_t quote = text.find('"'); quote != text.npos; quote = text.find('"')) {
    field += text.substr(0, quote);
    const bool doubled = text.substr(quote).starts_with(R"("")");
    text.remove_prefix(quote + (doubled ? 2 : 1));
    const std::size_t next = std::min(text.find_first_not_of(' '), text.size());
    if (!doubled && (next == text.size() || text[next] == separator)) {
      text.remove_prefix(next);
      return field;
    }
    field += '"';
  }
  return field.append(std::exchange(text, {}));
}

/// One record of RFC 4180, read as leniently as spreadsheets do.
std::vector<std::string> csv_fields(std::string_view record, char separator) {
  std::vector<std::string> fields;
  for (;; record.remove_prefix(1)) {
    const std::size_t start = record.find_first_not_of(' ');
    if (start != record.npos && record[start] == '"') {
      record.remove_prefix(start + 1);
      fields.push_back(take_quoted(record, separator));
    } else {
      record.remove_prefix(fields.emplace_back(record.substr(0, record.find(separator))).size());
    }
    if (record.empty()) return fields;
  }
}

/// The words between any of the separators. Quotes keep a word whole, and so does the colon of 12:30.
std::vector<std::string> words_of(std::string_view text, std::string_view between) {
  std::vector<std::string> words;
  const auto is_time = [&](std::size_t at) {
    return text[at] == ':' && is_digit(text[at - 1]) && has_digit(text.substr(at + 1, 1));
  };
  for (std::size_t start = text.find_first_not_of(between); start != text.npos;) {
    const bool quoted = text[start] == '"' && text.find('"', start + 1) != text.npos;
    std::size_t end = text.find_first_of(quoted ? "\"" : between, start + 1);
    while (end != text.npos && is_time(end)) end = text.find_first_of(between, end + 1);
    end = std::min(end, text.size());
    words.emplace_back(text.substr(start + quoted, end - start - quoted));
    start = text.find_first_not_of(between, end + quoted);
  }
  return words;
}

/// "New York 3 4" has one label, however many words it takes, and "y=4 x=3" is "3 4".
void gather_words(TableRow& row) {
  const AxisName first = axis_of(row.at(0).text), second = axis_of(row.at(2).text);
  if (row.width() == 4 && row.shape() == 0b1010 && first.axis + second.axis == 1) {
    row.cells = {row.cells[1 + 2 * first.axis], row.cells[1 + 2 * second.axis]};
  }
  for (TableCell& cell : std::exchange(row.cells, {})) {
    if (cell.number || row.cells.empty() || row.cells.back().number) {
      row.cells.push_back(std::move(cell));
    } else {
      row.cells.back().text += " " + cell.text;
    }
  }
}

/// The first that cuts two numbers from the row. Blanks must leave no other separator in a word, as in "1, 2 3".
char separator_of(TableRow row, char decimal) {
  const auto is_half_cut = [](const TableCell& cell) {
    return !cell.number && cell.text.find_first_of(",;|=") != std::string::npos;
  };
  for (const char separator : {'\t', ';', '|', any_blanks, ','}) {
    if (separator == ',' && decimal == ',' && !contains(row.text, '"')) continue;
    cut_row(row, separator, decimal);
    if (row.numbers() >= 2 && (separator != any_blanks || std::ranges::none_of(row.cells, is_half_cut))) {
      return separator;
    }
  }
  return any_separator;
}

/// The middle one of the rows with two runs of digits, and so neither a title nor a total. Checks the limits too.
TableRow model_row(const std::vector<TableRow>& rows) {
  std::vector<const TableRow*> likely[2];  // rows, and comments that may be rows
  std::size_t cells = 0;
  for (const TableRow& row : rows) {
    check_line_size(row.line, row.text);
    cells += std::max<std::size_t>(split(row.text, " ").size(),
                                   1 + std::ranges::count_if(row.text, [](char c) { return contains(",;\t|", c); }));
    if (digit_runs(row.text) >= 2 && !(row.comment && row.text[1] == ' ')) likely[row.comment].push_back(&row);
  }
  check_point_count(likely[0].size());
  if (cells > limits::values) refuse("it has more cells than the limit of {}", limits::values);
  const std::vector<const TableRow*>& chosen = likely[likely[0].empty() ? 1 : 0];
  if (chosen.empty()) refuse("it holds no points: each needs a row with its x and y, as in 1.5 2");
  return *chosen[chosen.size() / 2];
}

}  // namespace

const TableCell& TableRow::at(int column) const {
  static const TableCell empty;
  return column >= 0 && column < width() ? cells[column] : empty;
}

int TableRow::numbers() const { return static_cast<int>(std::ranges::count(cells, true, &TableCell::number)); }

std::uint64_t TableRow::shape() const {
  std::uint64_t bits = 0;
  for (int column = 0; column < std::min(width(), 64); ++column) bits |= std::uint64_t{cells[column].number} << column;
  return bits;
}

bool TableRow::names_axes() const {
  const auto axis = [](const TableCell& cell) { return axis_of(cell.text).axis; };
  return numbers() == 0 && std::ranges::count(cells, 0, axis) > 0 && std::ranges::count(cells, 1, axis) > 0;
}

void cut_row(TableRow& row, char separator, char decimal) {
  const bool delimited = separator != any_blanks && separator != any_separator;
  const std::vector<std::string> pieces =
      separator == any_blanks ? words_of(row.text, " \t\n")
      : delimited             ? csv_fields(row.text, separator)
                              : words_of(ascii_forms(row.text), decimal == ',' ? " \t\n;|=:&<>" : " \t\n;|=:&<>,");
  row.cells.clear();
  row.cells.reserve(pieces.size());
  for (const std::string& piece : pieces) {
    std::string_view text = trim(piece);
    if (separator == any_separator && text.ends_with(',')) text.remove_suffix(1);  // as in "1,5, 2"
    if (text.size() >= 2 && text.front() == '\'' && text.back() == '\'') text = text.substr(1, text.size() - 2);
    // Only between semicolons can a plain space be trusted to group thousands.
    const bool spaced = separator != ';' && contains(text, ' ');
    row.cells.push_back({std::string(text), !spaced && is_number(text, decimal)});
  }
  while (!row.cells.empty() && row.cells.back().text.empty()) row.cells.pop_back();
  if (!delimited && row.numbers() > 0 && row.numbers() < row.width()) gather_words(row);
}

void cut_table(Table& table, char decimal) {
  table.model = model_row(table.rows);
  // Says whether the rows come out alike, or have a header.
  const auto cut_all = [&](char separator) {
    table.separator = separator;
    cut_row(table.model, separator, decimal);
    for (TableRow& row : table.rows) cut_row(row, separator, decimal);
    const auto is_alike = [&](const TableRow& row) {
      return row.comment || digit_runs(row.text) < 2 || row.shape() == table.model.shape();
    };
    return std::ranges::all_of(table.rows, is_alike) || std::ranges::any_of(table.rows, &TableRow::names_axes);
  };
  const char told = table.separator, own = told != 0 ? told : separator_of(table.model, decimal);
  if (!cut_all(own) && told == 0 && !cut_all(any_separator)) cut_all(own);
  if (table.model.numbers() >= 2) return;
  const char* hint = contains(table.model.text, '/') ? "; write fractions as decimals" : "";
  refuse_line(table.model.line, "{} is not a point: each needs two numbers, as in 1.5 2{}", quote(table.model.text),
              hint);
}

}  // namespace pencil::io

#include "io/table/columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "io/table/header.hpp"
#include "io/table/number_text.hpp"
#include "io/text_file.hpp"
#include "support/text.hpp"

namespace pencil {
namespace {

class LayoutFinder {
 public:
  LayoutFinder(Table& table, const FileOptions& options) : table_(table), options_(options) {}

  TableLayout find(const TableLines& lines) {
    layout_.shape = usual_shape(table_.rows);
    while (sample().shape() != layout_.shape) ++layout_.sample;
    find_header(lines);
    if (!options_.columns.empty()) {
      choose_as_told();
    } else if (!choose_by_header()) {
      choose_by_place();
    }
    if (layout_.label == TableLayout::absent) choose_label();
    return layout_;
  }

 private:
  const TableRow& sample() const { return table_.rows[layout_.sample]; }
  std::string_view name(int column) const { return layout_.header ? layout_.header->at(column).text : ""; }
  int columns() const { return std::max(sample().width(), layout_.header ? layout_.header->width() : 0); }

  /// The column's cells in the rows that hold points, or before x and y are chosen, in those like the sample.
  std::vector<std::string_view> values(int column) const {
    const int first_line = layout_.header ? layout_.header->line + 1 : sample().line;
    std::vector<std::string_view> found;
    for (const TableRow& row : table_.rows) {
      const bool alike =
          layout_.y != TableLayout::absent
              ? row.at(layout_.x).number && row.at(layout_.y).number && row.line >= first_line
              : row.shape() == layout_.shape || (row.width() == sample().width() && row.at(column).number);
      if (alike && !(row.at(0).text.size() > 2 && !row.at(0).number && is_total_name(row.at(0).text))) {
        found.push_back(row.at(column).text);
      }
    }
    return found;
  }

  /// Whether it counts 1, 2, 3 or 0, 1, 2.
  bool counts_up(int column) const {
    std::int64_t next = -1;
    for (std::string_view text : values(column)) {
      if (text.ends_with('.')) text.remove_suffix(1);
      if (text.ends_with(".0")) text.remove_suffix(2);
      const auto value = to_integer(text);
      if (!value || (next < 0 ? *value != 0 && *value != 1 : *value != next)) return false;
      next = *value + 1;
    }
    return next > 0;
  }

  bool is_constant(int column) const {
    const auto all = values(column);
    return std::all_of(all.begin(), all.end(), [&](std::string_view text) { return text == all[0]; });
  }

  /// Puts the names above their columns; false if there are too many or too few.
  bool align(TableRow& header) const {
    if (!table_.delimited()) {
      std::erase_if(header.cells, [](const TableCell& cell) {
        return (cell.text.starts_with('(') && cell.text.ends_with(')')) || cell.text.starts_with('[') ||
               bare_name(cell.text).starts_with("coord");
      });
    }
    // R and pandas leave out the name of the index column.
    if (header.width() + 1 == sample().width() && sample().cells.back().number &&
        (sample().at(0).number ? counts_up(0) && values(0).size() > 1 : axis_of(header.at(0).text).axis < 2)) {
      header.cells.insert(header.cells.begin(), TableCell());
    }
    return table_.delimited() || header.width() == sample().width();
  }

  void find_header(const TableLines& lines) {
    std::vector<TableRow> above;  // the likeliest header first
    for (std::size_t row = layout_.sample; row-- > 0 && above.size() < 20;) {
      const TableRow& candidate = table_.rows[row];
      const bool from_pandas = candidate.width() == 3 && trim(candidate.text) == ",0,1";
      if (from_pandas || (candidate.numbers() == 0 && candidate.width() > 1)) above.push_back(candidate);
    }
    const std::size_t plain = above.size();
    for (auto comment = lines.comments.rbegin(); comment != lines.comments.rend(); ++comment) {
      if (comment->number > sample().line || above.size() >= 40) continue;
      TableLine line = *comment;
      line.text.remove_prefix(std::min(line.text.find_first_not_of("#%/ "), line.text.size()));
      if (lower(line.text).starts_with("columns:")) line.text.remove_prefix(8);
      above.push_back(table_.cut(line));
      if (above.back().numbers() > 0 || !align(above.back()) || above.back().width() != sample().width()) {
        above.pop_back();
      }
    }
    for (TableRow& row : above) {
      if (!names_axes(row) && !names_as_told(row)) continue;
      if (align(row)) {
        layout_.header = row;
        return;
      }
      const auto first = std::find_if(row.cells.begin(), row.cells.end(),
                                      [](const TableCell& cell) { return axis_of(cell.text).axis < 2; });
      if (options_.columns.empty() && first != row.cells.end() && axis_of(first->text).axis == 1) {
        throw line_error(row.line, "it names y before x, but its words do not match the columns: " + advice());
      }
    }
    if (plain > 0 && !has_digit(above[0].at(0).text.substr(0, 1)) && align(above[0]) &&
        above[0].width() >= sample().width())
      layout_.header = above[0];
  }

  static int column_named(const TableRow& header, std::string_view wanted) {
    for (const bool loosely : {false, true}) {
      for (int column = 0; column < header.width(); ++column) {
        const std::string_view text = header.cells[column].text;
        if (loosely ? !bare_name(text).empty() && bare_name(text) == bare_name(wanted) : text == wanted) return column;
      }
    }
    return TableLayout::absent;
  }

  bool names_as_told(const TableRow& row) const {
    const auto wanted = split(options_.columns, ",");
    return !wanted.empty() && column_named(row, trim(wanted[0])) != TableLayout::absent;
  }

  std::string advice() const {
    std::vector<std::string> example;
    for (int column = sample().width() - 1; column >= 0 && example.size() < 2; --column) {
      if (sample().cells[column].number) example.insert(example.begin(), std::to_string(column + 1));
    }
    return "say which columns are x and y, as in --columns " + join(example, ",");
  }

  /// --columns picks by name or number, as in "east,north" or "2,3,1", or names each in turn, as in "label,y,x".
  void choose_as_told() {
    std::vector<std::string> wanted, roles;
    std::vector<int> picked;
    for (const std::string_view item : split(options_.columns, ",")) {
      const std::string_view text = trim(item);
      const std::int64_t number = to_integer(text).value_or(0);
      const int named = layout_.header && number == 0 ? column_named(*layout_.header, text) : TableLayout::absent;
      picked.push_back(number >= 1 && number <= columns() ? static_cast<int>(number - 1) : named);
      wanted.emplace_back(text);
      roles.push_back(is_label_name(text) ? "label" : lower(text));
    }
    const auto place = [&](const char* role) {
      const auto found = std::find(roles.begin(), roles.end(), role);
      return found == roles.end() ? TableLayout::absent : static_cast<int>(found - roles.begin());
    };
    const auto missing = std::find(picked.begin(), picked.end(), TableLayout::absent);
    if (place("x") >= 0 && place("y") >= 0) {
      const auto column = [&](int at) { return at >= 0 && missing == picked.end() ? picked[at] : at; };
      picked = {column(place("x")), column(place("y")), column(place("label"))};
    } else if (missing != picked.end()) {
      throw InputError(fmt::format("--columns names {}, which is not one of its {} columns{}",
                                   quote(wanted[missing - picked.begin()]), columns(),
                                   layout_.header ? " " + quote(trim(layout_.header->text)) : ""));
    }
    if (picked.size() < 2 || picked.size() > 3 || picked[0] == picked[1]) {
      throw InputError("--columns takes the columns of x, y and perhaps the label, as in --columns 2,3,1");
    }
    picked.resize(3, TableLayout::absent);
    layout_.x = picked[0];
    layout_.y = picked[1];
    layout_.label = picked[2];
    layout_.by_name = true;
  }

  int column_of_axis(int axis) const {
    for (const bool exact : {true, false}) {
      std::vector<int> found;
      for (int column = 0; column < columns(); ++column) {
        const AxisName named = axis_of(name(column));
        if (named.axis == axis && named.exact == exact) found.push_back(column);
      }
      if (found.size() > 1 && axis < 2) {
        throw line_error(layout_.header->line, fmt::format("both {} and {} could be {}: {}", quote(name(found[0])),
                                                           quote(name(found[1])), "xy"[axis], advice()));
      }
      if (!found.empty()) return found[0];
    }
    return TableLayout::absent;
  }

  bool choose_by_header() {
    if (!layout_.header || !names_axes(*layout_.header)) return false;
    layout_.x = column_of_axis(0);
    layout_.y = column_of_axis(1);
    layout_.by_name = true;
    if (const int z = column_of_axis(2); sample().at(z).number && !is_constant(z)) {
      throw line_error(layout_.header->line,
                       fmt::format("the points have a third coordinate, in the column {}: --columns {},{} drops it",
                                   quote(name(z)), bare_name(name(layout_.x)), bare_name(name(layout_.y))));
    }
    return true;
  }

  void choose_by_place() {
    std::vector<int> numeric;
    for (int column = 0; column < sample().width(); ++column) {
      if (sample().cells[column].number) numeric.push_back(column);
    }
    const std::size_t found = numeric.size();
    std::erase_if(numeric, [&](int column) {
      return !name(column).empty() && (is_label_name(name(column)) || is_index_name(name(column))) &&
             (found > 2 || bare_name(name(column)).size() > 1);
    });
    if (numeric.size() == 3 && values(numeric[0]).size() > 1) {
      const bool flat =
          is_constant(numeric[2]) && sample().at(numeric[2]).text.find_first_not_of("0.") == std::string::npos;
      if (counts_up(numeric[0]) && !flat) {
        numeric.erase(numeric.begin());
      } else if (!counts_up(numeric[0]) && (flat || counts_up(numeric[2]))) {
        options_.note(fmt::format("column {} was left out, as {}; --columns picks others", numeric[2] + 1,
                                  flat ? "it is all zeros" : "an index"));
        numeric.pop_back();
      }
    }
    if (numeric.size() < 2) throw line_error(sample().line, "it has one column of coordinates, and a point needs two");
    if (numeric.size() > 2 || axis_of(name(numeric[0])).axis == 1 || axis_of(name(numeric[1])).axis == 0) {
      throw line_error(sample().line,
                       fmt::format("{} has {} columns of numbers, and no header names both x and y: {}{}",
                                   quote(trim(sample().text)), found, advice(),
                                   table_.separator() == ',' ? " (decimal commas need quotes or semicolons)" : ""));
    }
    layout_.x = numeric[0];
    layout_.y = numeric[1];
    const auto ys = values(layout_.y);
    const auto has_comma = [](std::string_view text) { return text.find(',') != std::string_view::npos; };
    if (!table_.delimited() && options_.decimal == 0 && found == 2 && counts_up(layout_.x) &&
        std::all_of(ys.begin(), ys.end(), has_comma)) {
      throw line_error(sample().line, quote(trim(sample().text)) +
                                          " may be an index and a point, or a point with a decimal comma: settle it "
                                          "with --decimal point or --decimal comma");
    }
  }

  /// The column that is called so; else the first whose cells tell the points apart.
  void choose_label() {
    for (const bool by_name : {true, false}) {
      for (int column = 0; column < columns(); ++column) {
        if (column == layout_.x || column == layout_.y) continue;
        if (by_name ? !is_label_name(name(column)) : !tells_apart(column)) continue;
        layout_.label = column;
        return;
      }
    }
    if (!layout_.header) layout_.label = columns();  // some later rows may end in a label
  }

  bool tells_apart(int column) const {
    if (sample().at(column).number && (name(column).empty() || !is_index_name(name(column)) || counts_up(column))) {
      return false;
    }
    auto all = values(column);
    const std::size_t blank = std::erase(all, "");
    std::sort(all.begin(), all.end());
    const std::size_t different = std::unique(all.begin(), all.end()) - all.begin();
    return name(column).empty() ? different > 1 || (different == 1 && all.size() == 1)
                                : different == all.size() && blank == 0;
  }

  Table& table_;
  const FileOptions& options_;
  TableLayout layout_;
};

}  // namespace

TableLayout find_layout(Table& table, const TableLines& lines, const FileOptions& options) {
  return LayoutFinder(table, options).find(lines);
}

}  // namespace pencil

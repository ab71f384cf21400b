#include "verbs/common/csv.hpp"

#include <ostream>

#include "support/text.hpp"

namespace pencil::verbs {
namespace {

using io::Json;

std::string csv_field(const Json& value) {
  if (!value.is(Json::Kind::string)) return value.is(Json::Kind::null) ? "" : value.text();
  std::string field = value.text().starts_with('-') ? " " : "";  // or a spreadsheet takes "- --index 2" for a formula
  for (const char c : value.text()) field.append(c == '"' ? 2 : 1, c);
  return field.find_first_of(",\"\r\n") == std::string::npos ? field : '"' + field + '"';
}

}  // namespace

void write_csv_row(std::ostream& out, const Json& row, bool first) {
  std::vector<std::string> fields;
  for (const Json& value : row.items()) fields.push_back(csv_field(value));
  if (first) out << join(row.keys(), ",") << '\n';
  out << join(fields, ",") << '\n';
}

}  // namespace pencil::verbs

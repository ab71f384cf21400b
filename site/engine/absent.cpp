// What needs cairo or SQLite is refused. site/page/files.js makes a PNG from the SVG, and a browser prints to PDF.
#include "draw/scene/render.hpp"
#include "pencil/error.hpp"
#include "sweeps/store/saver.hpp"

class SQLite::Database {};
class SQLite::Statement {};

namespace pencil {
namespace {

[[noreturn]] void leave_to_command_line(const std::string& what) {
  throw InputError("this page leaves " + what + " to the command line");
}

}  // namespace

std::string draw::to_png(const Scene& /*scene*/) { leave_to_command_line("cairo's PNG"); }
std::string draw::to_pdf(const Scene& /*scene*/) { leave_to_command_line("PDF"); }
std::string draw::to_pdf(std::span<const Scene> /*pages*/, const Box& /*paper*/, const std::string& /*title*/) {
  leave_to_command_line("PDF");
}
double draw::printed_width(const std::string& /*text*/, double /*size*/, bool /*bold*/) {
  leave_to_command_line("PDF");
}

namespace sweeps {

Store::Store(std::string /*path*/, const std::optional<StoreRules>& /*rules*/, Budget& budget, Note /*note*/)
    : budget_(budget) {
  leave_to_command_line("stores");
}
Store::~Store() = default;
Saver::Saver(const std::string& path, const StoreRules& rules, Budget& budget, const Note& note)
    : budget_(budget), store_(path, rules, budget, note) {}

// No store opens, so nothing reaches these.
std::optional<Record> Store::find(Table /*table*/, const std::string& /*game*/) { leave_to_command_line("stores"); }
void Saver::add(Record /*record*/) { leave_to_command_line("stores"); }
void Saver::finish() { leave_to_command_line("stores"); }
const char* release() { leave_to_command_line("stores"); }

}  // namespace sweeps
}  // namespace pencil

#include "disk/disk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "disk/contents.hpp"
#include "platform/terminal.hpp"

namespace pencil::disk {
namespace {

namespace fs = std::filesystem;
using Kind = verbs::Option::Kind;

/// Standard input, whose wait a stop ends.
class StandardInput final : private std::streambuf, public std::istream {
 public:
  explicit StandardInput(std::stop_token stop) : std::istream(this), stop_(std::move(stop)) { exceptions(badbit); }

 private:
  std::streambuf::int_type underflow() override {
    const std::size_t count = platform::read_standard_input(bytes_, stop_);
    if (stop_.stop_requested()) throw verbs::Streams::Interrupted{};
    setg(bytes_.data(), bytes_.data(), bytes_.data() + count);
    return count == 0 ? EOF : static_cast<unsigned char>(bytes_[0]);
  }

  std::stop_token stop_;
  std::array<char, 1 << 16> bytes_{};
};

/// Through links and dots, and whether or not the file is there yet. A pipe or a device is nobody's to lose.
bool same_file(const std::string& one, const std::string& other) {
  std::error_code error;
  if (fs::exists(one, error)) return fs::is_regular_file(one, error) && fs::equivalent(one, other, error);
  const auto place = [&](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(platform::link_target(path), error), error);
  };
  const fs::path first = place(one);
  return !first.empty() && first == place(other);
}

/// p.partial.jsonl for p.jsonl, or p.partial-2.jsonl if that is taken, and so on.
std::string free_name_beside(const fs::path& path) {
  for (int number = 1;; ++number) {
    const std::string mark = number == 1 ? ".partial" : fmt::format(".partial-{}", number);
    const fs::path name = path.parent_path() / (path.stem().string() + mark + path.extension().string());
    std::error_code error;
    if (!fs::exists(fs::symlink_status(name, error))) return name;
  }
}

}  // namespace

void Disk::prepare(const verbs::Verb& verb, const verbs::Request& request) {
  stop_ = request.stop;
  note_ = request.note;
  const auto claim_store = [&](const std::string& path) {
    claims_.push_back({path, "a store of this run"});
    for (const char* ending : log_endings) claims_.push_back({path + ending, "the log of a store of this run"});
  };
  if (verb.subject.kind == Kind::store) claim_store(request.subject);
  for (const verbs::Option& option : verb.options) {
    if (option.kind != Kind::store && option.kind != Kind::stores) continue;
    for (const std::string& path : request.list(option.name)) claim_store(path);
  }
  for (const verbs::Option& option : verb.options) {
    if (!request.has(option.name)) continue;
    paths_[option.name] = request.text(option.name).value_or("");
    if (option.kind == Kind::output || option.kind == Kind::figure) create(option.name, "");
  }
}

std::unique_ptr<std::istream> Disk::open(const std::string& name) {
  const std::string path = name == "-" ? platform::standard_input_path : name;
  for (const auto& [option, output] : outputs_) {
    if (!output.target().empty() && same_file(output.path(), path) && fs::exists(path)) {
      throw InputError(
          fmt::format("{} is an input of this run, so it is not written over: choose another name", output.path()));
    }
  }
  claims_.push_back({path, "an input of this run"});
  if (name == "-") return std::make_unique<StandardInput>(stop_);
  std::error_code error;
  if (fs::is_directory(path, error)) throw InputError(fmt::format("cannot read {}: it is a folder", path));
  auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
  if (!*file) throw InputError(fmt::format("cannot read {}: {}", path, std::strerror(errno)));
  return file;
}

void Disk::require_free(const std::string& path) const {
  const auto claim = std::ranges::find_if(claims_, [&](const Claim& one) { return same_file(path, one.path); });
  const std::optional<std::string> role = claim != claims_.end() ? claim->role : precious_contents(path);
  if (role) throw InputError(fmt::format("{} is {}, so it is not written over: choose another name", path, *role));
}

std::ostream& Disk::create(const std::string& option, const std::string& member) {
  if (const auto begun = outputs_.find({option, member}); begun != outputs_.end()) return begun->second.stream();
  fs::path path = paths_.at(option);
  if (!member.empty()) {
    path /= member;
    std::error_code error;
    if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
    if (error)
      throw InputError(fmt::format("cannot make the folder {}: {}", path.parent_path().string(), error.message()));
  }
  platform::OutputFile& output = outputs_.try_emplace({option, member}, path).first->second;
  if (!output.target().empty()) {
    require_free(path);
    claims_.push_back({path, fmt::format("the output of --{} too", option)});
  }
  return output.stream();
}

std::string Disk::keep(const verbs::Output& output, bool whole) {
  create(output.option, output.member);
  // It is let go, so that a folder may have any number of members.
  const auto kept = outputs_.extract({output.option, output.member});
  platform::OutputFile& file = kept.mapped();
  if (!output.member.empty()) std::erase_if(claims_, [&](const Claim& claim) { return claim.path == file.path(); });
  std::error_code error;
  const bool taken = !file.target().empty() && fs::exists(file.target(), error);
  // A store or a saved game may have come to the place during a long search.
  if (!taken || (whole && !precious_contents(file.target()))) {
    file.commit();
    return file.path();
  }
  std::string beside = free_name_beside(file.target());
  file.commit_as(beside);
  note_(fmt::format("{} is left as it was, since {}. What this run has is in {}", file.path(),
                    whole ? "it is now a store or a saved game" : "this run ended short of its full answer", beside));
  return beside;
}

void Disk::write_now(const std::string& path, const std::string& bytes) {
  platform::OutputFile file(path);
  const bool own = std::ranges::any_of(rewritable_, [&](const std::string& one) { return same_file(path, one); });
  if (!own && !file.target().empty()) require_free(path);
  file.stream() << bytes;
  file.commit();
  if (!own) rewritable_.push_back(path);
}

void Disk::go_on_with(const std::string& path, const io::Json& game) {
  if (holds_start_of(path, game)) rewritable_.push_back(path);
}

}  // namespace pencil::disk

// What site/worker/main.js calls: the server's calls, without the server.
#include <emscripten/bind.h>

#include <iterator>

#include "app/server/call.hpp"

namespace pencil::app {
namespace {

using emscripten::val;

constexpr std::size_t piece_size = 1 << 22;

/// The file that came with a call. It is read a piece at a time, since a proof may be larger than the engine's memory.
class SentFile : private std::streambuf, public std::istream {
 public:
  explicit SentFile(val host) : std::istream(this), host_(std::move(host)) {}

 private:
  int underflow() override {
    offset_ += piece_.size();
    piece_ = host_.call<std::string>("read", offset_, offset_ + piece_size);
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
    return piece_.empty() ? EOF : static_cast<unsigned char>(piece_.front());
  }

  val host_;
  std::size_t offset_ = 0;
  std::string piece_;
};

void attach_file(Call& call, const val& host) {
  auto file = std::make_unique<SentFile>(host);
  if (call.verb->name == "verify") {
    call.request.content.reset();
    call.upload = std::move(file);
  } else {
    call.request.content.emplace(std::istreambuf_iterator<char>(file->rdbuf()), std::istreambuf_iterator<char>());
  }
}

void hand_over(const Downloads& downloads, const val& host) {
  for (const auto& [name, download] : downloads) {
    for (std::size_t offset = 0; offset < download->size(); offset += piece_size) {
      const std::string piece = download->read(offset, piece_size);
      host.call<void>("write", name, val(emscripten::typed_memory_view(piece.size(), piece.data())));
    }
  }
}

std::string ending(Status status, Json answer, const std::optional<std::string>& error) {
  return Json::object({{"status", static_cast<int>(status)}, {"error", error}}).add("answer", std::move(answer)).dump();
}

/// Runs a verb, and gives its status, error and answer as JSON text. The content of the body's file is read from
/// the host. A call that searches is declined, with empty text, if there is no `memory` for it.
std::string ask(const std::string& name, const std::string& body, bool has_file, std::size_t memory,
                const val& host) try {
  constexpr std::size_t quick_memory = 64 << 20;
  Call call = parse_call(verbs::verb_named(name), body);
  if (call.searches && memory == 0) return "";
  Request& request = call.request;
  if (has_file) attach_file(call, host);
  request.progress = [&](const Progress& now) {
    host.call<void>("progress", now.stage, static_cast<double>(now.nodes), now.seconds);
  };
  request.note = [&](const std::string& note) { host.call<void>("note", note); };
  request.publish = [&](const Json& so_far) { host.call<void>("publish", so_far.dump()); };
  Downloads downloads;
  Answer answer = run_call(std::move(call), {1, std::max(memory, quick_memory)}, "", downloads);
  hand_over(downloads, host);
  return ending(answer.status, std::move(answer.json), {});
} catch (...) {
  const Answer failure = verbs::failure();
  return ending(failure.status, {}, failure.text);
}

EMSCRIPTEN_BINDINGS(entry) { emscripten::function("ask", ask); }

}  // namespace
}  // namespace pencil::app

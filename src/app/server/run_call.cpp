#include <fmt/format.h>

#include "app/server/call.hpp"
#include "platform/files.hpp"
#include "support/text.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::app {
namespace {

/// No name that a client gives is ever opened, and outputs become downloads.
class CallStreams final : public verbs::Streams {
 public:
  CallStreams(Call& call, std::string route, Downloads& kept)
      : request_(call.request), upload_(std::move(call.upload)), route_(std::move(route)), kept_(kept) {}

  std::unique_ptr<std::istream> open(const std::string& name) override {
    if (upload_ && name == request_.subject) return std::move(upload_);
    throw InputError(fmt::format("the server opens no file, so it cannot read {}", quote(name)));
  }

  std::ostream& create(const std::string& option, const std::string& /*member*/) override {
    if (!begun_.contains(option)) begun_[option] = std::make_shared<Download>();
    return begun_[option]->stream();
  }

  std::string keep(const verbs::Output& output, bool /*whole*/) override {
    const std::string name = *request_.text(output.option);
    begun_.at(output.option)->finish();
    kept_[name] = begun_.at(output.option);
    return route_ + name;
  }

 private:
  const Request& request_;
  std::unique_ptr<std::istream> upload_;
  std::string route_;
  Downloads begun_;  ///< By option.
  Downloads& kept_;
};

}  // namespace

Download::Download() : file_(platform::scratch_file()) {}

void Download::finish() {
  if (!file_.flush()) throw InputError("cannot write the download: the disk may be full");
  size_ = file_.tellp();
}

std::string Download::read(std::size_t offset, std::size_t length) {
  const std::scoped_lock lock(mutex_);
  std::string bytes(length, '\0');
  file_.clear();
  bytes.resize(file_.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes)).gcount());
  return bytes;
}

Answer run_call(Call call, Resources share, const std::string& route, Downloads& downloads) {
  constexpr int most_points = 5000;
  Request& request = call.request;
  const bool lists_moves = request.has("all-moves") || (call.searches && call.verb->name != "solitaire");
  request.admit = [lists_moves](double points) {
    const int most = lists_moves ? verbs::most_points_with_moves : most_points;
    if (points <= most) return;
    throw InputError(fmt::format("the workbench {} games of up to {} points; the command line takes more",
                                 lists_moves ? "searches" : "takes", most));
  };
  request.options["threads"] = {std::to_string(share.threads)};
  request.options["memory"] = {std::to_string(share.memory)};
  CallStreams streams(call, route, downloads);
  request.streams = &streams;
  return verbs::run(*call.verb, request);
}

}  // namespace pencil::app

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "app/server/jobs.hpp"
#include "platform/files.hpp"
#include "support/text.hpp"

namespace pencil::app {
namespace {

constexpr std::size_t body_limit = 2 << 20, proof_limit = 1 << 30;

http::Response json_response(std::string text, int status = 200) {
  return {status, "application/json", std::move(text) + "\n"};
}

http::Response refusal(int status, const std::string& message) {
  return json_response(Json::object({{"error", message}}).dump(), status);
}

std::string media_type(std::string_view name) {
  constexpr std::pair<std::string_view, const char*> types[] = {{".html", "text/html; charset=utf-8"},
                                                                {".css", "text/css; charset=utf-8"},
                                                                {".js", "text/javascript; charset=utf-8"},
                                                                {".svg", "image/svg+xml"},
                                                                {".png", "image/png"},
                                                                {".pdf", "application/pdf"}};
  for (const auto& [ending, type] : types) {
    if (name.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

bool has_type(const http::Request& request, std::string_view type) {
  return lower(request.header("Content-Type").value_or("")).starts_with(type);
}

bool is_bare_proof(const http::Request& request) {
  return request.path == "/api/verify" && has_type(request, "application/octet-stream");
}

/// Keeps out other sites' pages, whether they post to us or have their own name resolve to this machine.
std::optional<http::Response> screen(const http::Request& request) {
  const std::string host = lower(request.header("Host").value_or(""));
  const std::string name = host.substr(0, host.find(':'));  // any port, so that an SSH tunnel works
  if (name != "127.0.0.1" && name != "localhost") return refusal(403, "the Host must be 127.0.0.1 or localhost");
  if (request.header("Origin").value_or("http://" + host) != "http://" + host) {
    return refusal(403, "requests from other origins are refused");
  }
  if (request.method != "POST") return {};
  if (request.header("Transfer-Encoding") || !request.header("Content-Length")) {
    return refusal(411, "a request needs a Content-Length, and may not come in chunks");
  }
  if (request.header("Content-Encoding") || !(has_type(request, "application/json") || is_bare_proof(request))) {
    return refusal(415, "a request must be application/json, not compressed");
  }
  return {};
}

http::Response describe_api(Jobs& jobs) {
  Json list = Json::object();
  for (const Verb& verb : verbs::all_verbs()) {
    if (!is_served(verb)) continue;
    Json options = Json::object();
    for (const Option& option : verb.options) {
      if (!is_open_to_clients(option)) continue;
      const char* kind = option.kind == Option::Kind::flag ? "flag" : option.repeats() ? "list" : "value";
      options.add(option.name, Json::object({{"kind", kind}, {"help", option.help}}));
    }
    list.add(verb.name, Json::object({{"summary", verb.summary}, {"options", options}}));
  }
  return json_response(Json::object({{"version", PENCIL_VERSION}, {"searches", jobs.load()}, {"verbs", list}}).dump());
}

http::Response report_job(Jobs& jobs, const std::string& id) {
  const auto report = jobs.poll(id);
  return report ? json_response(*report) : refusal(404, "there is no such job: it was cancelled or left too long");
}

/// What is past the limit is read too, so that the client gets to hear why it is refused.
std::optional<http::Response> receive(const http::Request& request, std::ostream& body, std::size_t limit) {
  std::size_t size = 0;
  const bool whole = request.read([&](std::string_view piece) {
    size += piece.size();
    if (size <= limit) body << piece;
  });
  if (size > limit) return refusal(413, fmt::format("this request is limited to {} MiB", limit >> 20));
  if (!whole) return refusal(400, "the request was cut off");
  if (!body.flush()) return refusal(507, "cannot keep the request: the disk may be full");
  return {};
}

http::Response start_job(Jobs& jobs, const std::string& name, const http::Request& request) {
  const std::vector<Verb>& all = verbs::all_verbs();
  const auto verb = std::ranges::find(all, name, &Verb::name);
  if (verb == all.end() || !is_served(*verb))
    return refusal(404, quote(name) + " is not a verb of the server: GET /api lists them");
  try {
    Call call{.verb = &*verb, .request = {.subject = "the proof"}, .searches = true};
    if (is_bare_proof(request)) {
      auto file = std::make_unique<std::fstream>(platform::scratch_file());
      if (const auto refused = receive(request, *file, proof_limit)) return *refused;
      file->seekg(0);
      call.upload = std::move(file);
    } else {
      std::ostringstream body;
      if (const auto refused = receive(request, body, body_limit)) return *refused;
      call = parse_call(*verb, body.str());
    }
    const auto id = jobs.start(std::move(call));
    return id ? report_job(jobs, *id) : refusal(503, "too many jobs are waiting: try again shortly");
  } catch (const InputError& error) {
    return refusal(400, error.what());
  }
}

http::Response send_download(Jobs& jobs, const std::string& id, const std::string& name) {
  const auto download = jobs.download(id, name);
  if (!download) return refusal(404, "the job has no such file");
  const auto read = [download](std::size_t offset, std::size_t length) { return download->read(offset, length); };
  return {.type = media_type(name), .read = read, .size = download->size()};
}

http::Response answer_request(Jobs& jobs, const http::Request& request) {
  const bool get = request.method == "GET" || request.method == "HEAD";
  const std::string path = request.path == "/" ? "/index.html" : request.path;
  for (const http::WebFile& file : http::web_files()) {
    if (get && file.path == path) return {200, media_type(path), std::string(file.text)};
  }
  const auto pieces = split(path, "/");
  const std::vector<std::string> parts(pieces.begin(), pieces.end());
  if (!parts.empty() && parts[0] == "api") {
    const bool job = parts.size() > 2 && parts[1] == "jobs";
    if (get && parts.size() == 1) return describe_api(jobs);
    if (request.method == "POST" && parts.size() == 2) return start_job(jobs, parts[1], request);
    if (get && job && parts.size() == 3) return report_job(jobs, parts[2]);
    if (get && job && parts.size() == 4) return send_download(jobs, parts[2], parts[3]);
    if (request.method == "DELETE" && job && parts.size() == 3) {
      jobs.cancel(parts[2]);
      return json_response("{}");
    }
  }
  return refusal(404, "there is no such route");
}

}  // namespace

http::Site workbench_site(Jobs& jobs) {
  // The page prints a download from a frame of its own, and a sheet has its styles and pictures within it.
  const char* policy =
      "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; "
      "frame-ancestors 'self'";
  return {.headers = {{"Content-Security-Policy", policy},
                      {"Cross-Origin-Resource-Policy", "same-origin"},
                      {"X-Content-Type-Options", "nosniff"},
                      {"Cache-Control", "no-store"}},
          .screen = screen,
          .answer = [&jobs](const http::Request& request) { return answer_request(jobs, request); },
          .failure = [](int status) { return refusal(status, "the request could not be served"); }};
}

}  // namespace pencil::app

#include "app/server/call.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "io/game_name.hpp"
#include "support/text.hpp"

namespace pencil::app {
namespace {

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

const Option* option_named(const Verb& verb, const std::string& name) {
  const auto found = std::ranges::find(verb.options, name, &Option::name);
  return found == verb.options.end() ? nullptr : &*found;
}

const std::vector<std::string>& keys_at(const std::string& key, const Json& value) {
  if (!value.is(Json::Kind::object)) throw InputError(fmt::format("\"{}\" must be an object", key));
  return value.keys();
}

const std::string& scalar_at(const std::string& key, const Json& value) {
  if (value.is(Json::Kind::string) || value.is(Json::Kind::number)) return value.text();
  throw InputError(fmt::format("\"{}\" must be text or a number", key));
}

std::string from_base64(std::string text) try {
  namespace iterators = boost::archive::iterators;
  using Bytes = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
  std::erase_if(text, [](char c) { return c == '=' || c == '\n' || c == '\r'; });
  std::string bytes(text.size() * 6 / 8, '\0');
  std::copy_n(Bytes(text.data()), bytes.size(), bytes.begin());
  return bytes;
} catch (const boost::archive::iterators::dataflow_exception&) {
  throw InputError("the file's \"base64\" is not base64");
}

void read_game_key(Request& request, const Verb& verb, const Json& game) {
  if (game.is(Json::Kind::object)) {
    request.subject = "the position";
    request.content = game.dump();
    return;
  }
  request.subject = scalar_at("game", game);
  if (verb.subject.name == "FAMILY" || (verb.subject.name == "GAME" && io::is_game_name(request.subject))) return;
  throw InputError(fmt::format("the server opens no file, and {} is not a game's name: send the content as \"file\"",
                               quote(request.subject)));
}

void read_file_key(Request& request, const Json& file) {
  const Json *name = file.find("name"), *text = file.find("text"), *base64 = file.find("base64");
  if (text == nullptr && base64 == nullptr) throw InputError(R"("file" needs its content, as "text" or "base64")");
  request.subject = name == nullptr ? "the file" : scalar_at("name", *name);  // only a hint at the format
  request.content = text != nullptr ? scalar_at("text", *text) : from_base64(scalar_at("base64", *base64));
}

void read_option(Request& request, const Verb& verb, const std::string& name, const Json& value) {
  const Option* option = option_named(verb, name);
  if (option == nullptr) throw InputError(fmt::format("{} has no option {}", verb.name, quote(name)));
  if (option->is_output()) {
    throw InputError(fmt::format(R"(the server opens no path: ask for {} under "write")", quote(name)));
  }
  if (option->names_files()) {
    throw InputError(fmt::format("the server opens no path: {} is for the command line", quote(name)));
  }
  if (!is_open_to_clients(*option)) throw InputError(fmt::format("the server sets {} itself", quote(name)));
  if (value.is(Json::Kind::null)) return;
  if (option->kind == Option::Kind::flag) {
    if (!value.is(Json::Kind::boolean)) throw InputError(fmt::format("\"{}\" must be true or false", name));
    if (value.text() == "true") request.options[name] = {};
  } else if (option->kind == Option::Kind::list && value.is(Json::Kind::array)) {
    for (const Json& item : value.items()) request.options[name].push_back(scalar_at(name, item));
  } else {
    request.options[name] = {scalar_at(name, value)};
  }
}

void read_write_key(Request& request, const Verb& verb, const std::string& name, const Json& value) {
  const Option* option = option_named(verb, name);
  if (option == nullptr || !option->is_output()) {
    throw InputError(fmt::format("{} writes no {}", verb.name, quote(name)));
  }
  if (!is_among(scalar_at(name, value), {"svg", "png", "pdf", "tex", "html", "jsonl"})) {
    throw InputError(fmt::format("\"{}\" takes svg, png, pdf, tex, html or jsonl, not {}", name, quote(value.text())));
  }
  request.options[name] = {name + "." + value.text()};
  check_ending(*option, *request.text(name));
}

}  // namespace

bool is_served(const Verb& verb) { return verb.offered != Verb::Offered::locally; }

bool is_open_to_clients(const Option& option) {
  return !option.names_files() && !is_among(option.name, {"threads", "memory"});
}

Call parse_call(const Verb& verb, const std::string& body) {
  const Json json = Json::parse(body);
  const int subjects = (json.find("game") != nullptr) + (json.find("file") != nullptr);
  if (!json.is(Json::Kind::object) || subjects > 1 || (subjects == 0 && !verb.subject.optional)) {
    throw InputError(R"(a request is an object with either "game" or "file")");
  }
  Call call{.verb = &verb, .bytes = body.size()};
  for (const std::string& key : json.keys()) {
    const Json& value = *json.find(key);
    if (key == "game") {
      read_game_key(call.request, verb, value);
    } else if (key == "file") {
      read_file_key(call.request, value);
    } else if (key == "options") {
      for (const auto& name : keys_at(key, value)) read_option(call.request, verb, name, *value.find(name));
    } else if (key == "write") {
      for (const auto& name : keys_at(key, value)) read_write_key(call.request, verb, name, *value.find(name));
    } else if (key == "alone") {
      if (!value.is(Json::Kind::boolean)) throw InputError(R"("alone" must be true or false)");
      call.alone = value.text() == "true";
    } else {
      throw InputError(
          fmt::format("the key {} is unknown: a request has game or file, options, write and alone", quote(key)));
    }
  }
  const bool plain_drawing = verb.name == "draw" && !call.request.has("kind") && !call.request.has("cells");
  call.searches = !plain_drawing && !is_among(verb.name, {"show", "board"});
  return call;
}

}  // namespace pencil::app

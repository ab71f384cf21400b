#include "app/play/dialogue.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

#include "draw/scene/render.hpp"
#include "pencil/error.hpp"
#include "platform/terminal.hpp"
#include "support/text.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::app {
namespace {

constexpr const char* commands =
    "  hint        who is winning and what to look for; a second hint gives the move\n"
    "  undo        take back your last move\n"
    "  moves       list the legal moves\n"
    "  board       show the board again\n"
    "  save FILE   save the game, now and after every move\n"
    "  draw FILE   draw the board (.svg, .png, .pdf or .tex)\n"
    "  quit\n";

}  // namespace

Option save_option() {
  return {"save",
          Option::Kind::save,
          "FILE",
          "Save the game after every move; pencil play FILE resumes it",
          {"jsonl", "json"}};
}

Dialogue::Dialogue(Contest& game, Seats seats, Control thinking, const Request& request, disk::Disk& disk)
    : game_(game),
      seats_(seats),
      thinking_(std::move(thinking)),
      disk_(disk),
      out_(request.has("json") ? stderr : stdout),
      save_path_(request.text("save")) {}

void Dialogue::say(const std::string& text) const {
  std::fputs(text.c_str(), out_);
  std::fflush(out_);
}

std::optional<std::string> Dialogue::ask(const std::string& prompt) {
  constexpr std::size_t longest = 1 << 16;
  say(prompt);
  while (unread_.find('\n') == std::string::npos && unread_.size() < longest) {
    std::array<char, 4096> bytes{};
    const std::size_t count = platform::read_standard_input(bytes, thinking_.stop);
    if (count == 0) break;
    unread_.append(bytes.data(), count);
  }
  if (unread_.empty() || interrupted()) {
    say("\n");
    return {};
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  if (!platform::terminal_of(stdin)) say("\n");  // no terminal has echoed the end of the line
  return line;
}

draw::Screen Dialogue::screen() const {
  constexpr int rows_for_talk = 4;
  const auto terminal = platform::terminal_of(out_);
  draw::Screen screen;
  if (!terminal) return screen;
  if (terminal->columns > 0 && terminal->rows > 0) screen = {terminal->columns, terminal->rows - rows_for_talk};
  const char *no_colour = std::getenv("NO_COLOR"), *kind = std::getenv("TERM");
  screen.colour = !(no_colour && *no_colour) && kind && std::string(kind) != "dumb";
  return screen;
}

Answer Dialogue::run() {
  if (save_path_) save(*save_path_);
  say(game_.instructions() + " Or type hint, undo, save FILE, help or quit.\n");
  while (!game_.over() && !interrupted()) {
    if (seats_[game_.to_move()]) {
      computer_moves();
      continue;
    }
    if (std::exchange(board_is_stale_, false)) say(game_.board(screen()));
    const auto line = ask(name_of_side(game_.to_move()) + "> ");
    try {
      if (!line || !obey(*line)) break;
    } catch (const InputError& error) {
      say(fmt::format("That won't do: {}.\n", error.what()));
    }
  }
  if (game_.over()) say(game_.board(screen()));
  return farewell();
}

std::string Dialogue::name_of_side(int side) const {
  const std::string who = seats_[side] ? " (" + verbs::strategy_names()[static_cast<int>(*seats_[side])] + ")" : "";
  return draw::in_colour(screen(), side, game_.side_name(side)) + who;
}

void Dialogue::computer_moves() {
  const Contest::Advice advice = game_.advise(*seats_[game_.to_move()], thinking_);
  if (interrupted()) return;
  if (advice.keeps_win && !proved_from_) proved_from_ = game_.moves_made() + 1;
  make(advice.moves);
}

void Dialogue::make(const std::string& move) {
  const std::string name = name_of_side(game_.to_move());
  say(name + " " + game_.play(move) + ".\n");
  note_change();
}

bool Dialogue::obey(const std::string& line) {
  const std::string_view text = trim(line);
  const std::string word = lower(text.substr(0, text.find_first_of(" \t")));
  const std::string rest(trim(text.substr(word.size())));
  const std::string command = lower(text);  // "Q R" may be a line between labelled points
  if (command == "quit" || command == "q" || command == "exit") return false;
  if (command == "help" || command == "?") {
    say(game_.instructions() + " Or type:\n" + commands);
  } else if (command == "hint" || command == "h") {
    hint();
  } else if (command == "undo" || command == "u") {
    undo();
  } else if (command == "moves") {
    say(game_.legal_moves());
  } else if (command == "board") {
    board_is_stale_ = true;
  } else if (word == "save") {
    save(rest.empty() ? save_path_.value_or("") : rest);
    say("Saved to " + *save_path_ + ".\n");
  } else if (word == "draw") {
    draw(rest);
  } else if (!word.empty() && word.front() >= 'a' && word.front() <= 'z' && !game_.has_labels()) {
    throw InputError(quote(text) + " is neither a move nor a command; type help to see both");
  } else if (!word.empty()) {
    make(std::string(text));
  }
  return true;
}

void Dialogue::undo() {
  // Try it on a copy, since all the moves so far may be the computer's.
  const std::unique_ptr<Contest> earlier = game_.copy(0, {});
  do {
    if (earlier->moves_made() == 0) throw InputError("you have no move to take back");
    earlier->undo();
  } while (seats_[earlier->to_move()]);
  say("Took back " + count_of(game_.moves_made() - earlier->moves_made(), "move") + ".\n");
  while (game_.moves_made() > earlier->moves_made()) game_.undo();
  note_change();
}

void Dialogue::hint() {
  if (held_back_) return say(verbs::paragraph("Hint: " + *held_back_));
  const auto [reason, answer] = game_.hint(thinking_);
  held_back_ = answer;
  say(verbs::paragraph(reason) + "Type hint again for the move.\n");
}

void Dialogue::save(const std::string& path) {
  if (path.empty()) throw InputError("name a file, as in: save game.json");
  check_ending(save_option(), path);
  disk_.write_now(path, game_.file().dump() + "\n");
  save_path_ = path;
  saved_ = true;
}

void Dialogue::note_change() {
  board_is_stale_ = true;
  held_back_.reset();
  if (proved_from_ > game_.moves_made()) proved_from_.reset();
  saved_ = false;
  try {
    if (save_path_) save(*save_path_);
  } catch (const InputError& error) {
    say(fmt::format("The game was not saved: {}.\n", error.what()));
  }
}

void Dialogue::draw(const std::string& path) const {
  if (!draw::format_of(path)) throw InputError("name a file ending in .svg, .png, .pdf or .tex, as in: draw board.svg");
  disk_.write_now(path, draw::render(game_.figure(), *draw::format_of(path)));
  say("Figure written to " + path + ".\n");
}

Answer Dialogue::farewell() const {
  const Json file = Json::parse(game_.file().dump());  // as a tree, for its moves
  Answer answer{Json::object(), "", interrupted() ? Status::interrupted : Status::answered};
  const std::optional<int> side = game_.winner();
  const std::string winner = side ? lower(split(game_.side_name(*side), " ").front()) : "tie";
  answer.json.add("finished", game_.over()).add("winner", game_.over() ? Json(winner) : Json()).add("position", file);
  answer.json.add("proved_from", proved_from_);
  std::vector<std::string> moves;
  if (const Json* played = file.find("moves")) {
    for (const Json& move : played->items()) moves.push_back(move.text());
  }
  if (!moves.empty()) answer.text = fmt::format("The moves were: --moves \"{}\"\n", join(moves, " "));
  if (game_.over() && file.find("points") != nullptr) {
    answer.text += "To see what each move cost: pencil review " + (saved_ ? *save_path_ : "GAME --moves \"…\"") + "\n";
  }
  if (!game_.over() && saved_) answer.text += "To go on: " + resumption() + "\n";
  return answer;
}

std::string Dialogue::resumption() const {
  const std::string command = "pencil play " + save_path_.value();
  for (const int seat : {0, 1}) {
    if (!seats_[seat]) continue;
    return fmt::format("{} --opponent {} --side {}", command, verbs::strategy_names()[static_cast<int>(*seats_[seat])],
                       lower(split(game_.side_name(1 - seat), " ").front()));
  }
  return command + " --opponent human";
}

}  // namespace pencil::app

#include "app/app.hpp"

#include <fmt/format.h>

#include <utility>

#include "pencil/error.hpp"
#include "support/text.hpp"

namespace pencil::app {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
  for (const char c : text) escaped += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '"' ? "\\(dq" : std::string(1, c);
  return escaped;
}

constexpr const char* man_opening = R"(.SH NAME
pencil \- exact answers, with proofs, for pencil-and-paper games
.SH SYNOPSIS
.B pencil
.I VERB ARGUMENT
.RI [ OPTION ...]
.SH DESCRIPTION
Pencil solves two families of games.
In the triangle games, players take turns joining points, and score the empty triangles that they complete.
In the animal games, Maker tries to own a copy of a shape on a board of cells, and Breaker to stop her.
.PP
Points count from 1.
A margin is the first player's final score minus the second's, under best play by both.
.PP
Every verb takes
.BR \-\-help ,
and
.B \-\-json
to print its answer as one JSON object.
.SH VERBS
)";

constexpr const char* man_closing = R"(.SH EXIT STATUS
.TP
0
Answered.
.TP
1
A proof or a claim was rejected.
.TP
2
Bad input or usage.
.TP
3
A time or memory limit came before the full answer.
.TP
70
A fault in Pencil itself. The message says what to report.
.TP
130
Interrupted.
.SH EXAMPLES
.EX
pencil solve polygon:8 \-\-proof octagon.jsonl
pencil verify octagon.jsonl
pencil solve animal:XX./..X \-\-bias 1,2
pencil census convex:3..25
.EE
.SH SEE ALSO
The full manual is installed in
.IR share/doc/pencil .
)";

std::string man_page(const std::vector<Verb>& all) {
  std::string page = fmt::format(".TH PENCIL 1 \"\" \"pencil {}\" \"User Commands\"\n{}", PENCIL_VERSION, man_opening);
  for (const Verb& verb : all) {
    const std::string subject = verb.subject.optional ? "[" + verb.subject.name + "]" : verb.subject.name;
    page += fmt::format(".SS pencil {} {}\n{}.\n", verb.name, roff(subject), roff(verb.summary));
    if (!verb.subject.name.empty())
      page += fmt::format(".TP\n.I {}\n{}\n", roff(verb.subject.name), roff(verb.subject.help));
    for (const Option& option : verb.options) {
      page += fmt::format(".TP\n\\fB\\-\\-{}\\fR \\fI{}\\fR\n{}\n", roff(option.name), roff(option.placeholder),
                          roff(option.help));
    }
  }
  return page + man_closing;
}

}  // namespace

Verb manual_verb(std::vector<Verb> all) {
  const Option subject{"FORM", Option::Kind::text, "", "man, bash, zsh or fish"};
  Verb verb{"manual", "Print the man page, or a shell's completion script", subject};
  all.push_back(verb);
  verb.work = [all = std::move(all)](const Request& request) {
    const std::string form = lower(request.subject);
    const std::string text = form == "man"    ? man_page(all)
                             : form == "bash" ? bash_completion(all)
                             : form == "zsh"  ? zsh_completion(all)
                             : form == "fish" ? fish_completion(all)
                                              : "";
    if (text.empty()) throw InputError("manual prints man, bash, zsh or fish, not " + quote(request.subject));
    return Answer{Json::object({{"text", text}}), text};
  };
  return verb;
}

}  // namespace pencil::app

#include "app/terminal_verbs.hpp"

#include "app/play/play_verb.hpp"
#include "app/server/serve.hpp"

namespace pencil {

std::vector<Verb> terminal_verbs() { return {play_verb(), serve_verb()}; }

}  // namespace pencil

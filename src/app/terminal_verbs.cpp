#include "app/terminal_verbs.hpp"

#include "app/play/play_verb.hpp"

namespace pencil {

std::vector<Verb> terminal_verbs() { return {play_verb()}; }

}  // namespace pencil

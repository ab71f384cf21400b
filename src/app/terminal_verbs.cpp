#include "app/terminal_verbs.hpp"

namespace pencil {

std::vector<Verb> terminal_verbs() { return {}; }

}  // namespace pencil

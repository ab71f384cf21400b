#pragma once

#include "requests/verb.hpp"

namespace pencil {

Verb play_verb();

}  // namespace pencil

#pragma once

#include "requests/verb.hpp"

namespace pencil {

Verb serve_verb();

}  // namespace pencil

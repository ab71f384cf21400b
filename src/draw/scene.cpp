#include "pencil/error.hpp"

#pragma once

#include "draw/document/document.hpp"
#include "explain/animals/threats.hpp"
#include "io/json.hpp"

/// Explanations as JSON.
namespace pencil::verbs {

/// The headings and paragraphs, for a page.
io::Json account_json(const draw::Document& document);
io::Json attack_json(const animals::Game& game, const explain::Attack& attack);

}  // namespace pencil::verbs

// Tells the user when the graphics quality hides something that a component asks for.
#pragma once

#include "document/json/value.hpp"
#include "render/view/quality.hpp"

#include <tenon/world.hpp>

namespace tenon {

/// `values` are the component's effective values, and `quality` is not Quality::automatic. Returns an empty
/// string if nothing is hidden.
[[nodiscard]] std::string quality_note(std::string_view type, const Value& values, const World& world,
                                       Quality quality);

}  // namespace tenon

// The parent of what the scatter brush has placed. It belongs to the package tenon.level_tools.
#pragma once

#include <tenon/plugin.hpp>

namespace tenon::level_tools {

/// The scatter brush adds children to an entity with this component, and erases only such children.
class ScatterGroup : public ComponentPlugin {};

}  // namespace tenon::level_tools

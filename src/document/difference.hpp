// Says in words how two versions of a document differ.
#pragma once

#include "document/document.hpp"

namespace tenon {

/// Such as "'Lid': RigidBody.mass 5 → 7; 'Hinge' added". Past the first several it gives a count. Empty if no
/// entity differs.
[[nodiscard]] std::string summarise_differences(const Document& before, const Document& after);

/// `current`, changed where `to` differs from `from`.
[[nodiscard]] Value rebased(const Value& current, const Value& from, const Value& to, Shape shape);

}  // namespace tenon

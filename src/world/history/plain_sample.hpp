// Reads an attribute that is a number or a vector as raw bytes.
#pragma once

#include "world/history/state_changes.hpp"

namespace tenon {

struct PlainSample {
    const ValueType* type = nullptr;  ///< One of the engine's own, so it outlives any project's code.
    Sample sample{};
};

/// The result has no type if the value is of any other kind.
[[nodiscard]] PlainSample plain_sample(const ValueType& type, const void* object);

}  // namespace tenon

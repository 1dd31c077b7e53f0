// Names the two sides in the descriptions of conflicts.
#pragma once

#include "document/merge/sides.hpp"

#include <functional>
#include <utility>

namespace tenon {

class SideLabels {
public:
    SideLabels() = default;
    explicit SideLabels(SideSources sources) : sources_(std::move(sources)) {}

    /// Calls `find` when the first label is needed, so a merge without conflicts never does. It may be empty.
    explicit SideLabels(std::function<SideSources()> find) : find_(std::move(find)) {}

    /// See SideSources::label().
    [[nodiscard]] std::string label(Side side) const {
        if (find_) {
            sources_ = std::exchange(find_, nullptr)();
        }
        return sources_.label(side);
    }

private:
    mutable std::function<SideSources()> find_;
    mutable SideSources sources_;
};

}  // namespace tenon

// Which of the open scenes takes new entities that are given no other place.
#pragma once

#include "base/signal.hpp"

#include <tenon/entity.hpp>

namespace tenon {

class Workspace;

class ActiveScene {
public:
    /// `saved` is from name().
    explicit ActiveScene(Workspace& workspace, std::string_view saved = {})
        : workspace_(&workspace), name_(saved) {}

    /// A scene of the workspace's world: the one chosen while that is open, and otherwise the first.
    [[nodiscard]] Scene get() const;

    /// Does nothing for a scene that code loaded.
    void set(const Scene& scene);

    [[nodiscard]] const std::string& name() const { return name_; }

    Signal<> changed;

private:
    Workspace* workspace_;
    Scene chosen_;  // The edited one, even during play.
    std::string name_;
};

}  // namespace tenon

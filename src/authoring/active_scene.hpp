// The active scene: the open scene that new entities are added to by default.
#pragma once

#include "base/signal.hpp"

#include <tenon/entity.hpp>

namespace tenon {

class Workspace;

class ActiveScene {
public:
    /// `saved` is a value that name() returned earlier.
    explicit ActiveScene(Workspace& workspace, std::string_view saved = {})
        : workspace_(&workspace), name_(saved) {}

    /// Returns the chosen scene if it is still open, otherwise the first scene of the workspace's world.
    [[nodiscard]] Scene get() const;

    /// Does nothing if the scene was loaded by code.
    void set(const Scene& scene);

    [[nodiscard]] const std::string& name() const { return name_; }

    Signal<> changed;

private:
    Workspace* workspace_;
    Scene chosen_;  // Always a scene of the edit world, even during play.
    std::string name_;
};

}  // namespace tenon

// A model, a prefab or a material on its own, in a small world of its own, for thumbnails and previews.
#pragma once

#include "authoring/workspace.hpp"
#include "render/view/view.hpp"

namespace tenon {

class AssetPreview {
public:
    static constexpr Vec2 first_angles{-20, 30};

    [[nodiscard]] static bool can_show(std::string_view asset);

    /// `asset` is relative to the project. It shows the files and the code as they are now.
    AssetPreview(Workspace& workspace, const std::string& asset);

    [[nodiscard]] const LiveWorld& world() const { return game_.world(); }

    /// Of all that it draws, from the pitch and the yaw in `angles`. With a `zoom` of 1 it just fits.
    [[nodiscard]] View view(PixelSize size, const Vec2& angles = first_angles, float zoom = 1);

    /// Null unless it is of a model, and that has loaded.
    [[nodiscard]] std::shared_ptr<const Model> model() const;

    /// Poses the model. An empty name is for the rest pose.
    void show_clip(std::string_view name, float seconds);

    /// Its size, and what a model holds, a line for each.
    [[nodiscard]] std::vector<std::string> facts();

private:
    [[nodiscard]] const Bounds& bounds();

    ModelCache* models_;
    Log log_;  // Nobody listens: what is wrong in a prefab is told where it is used.
    Game game_;
    Entity subject_;
    Bounds bounds_;  // At rest.
    bool is_measured_ = false;
    std::string clip_;
    Bounds clip_bounds_;  // Round all of the clip, so that the camera stands still while it plays.
};

}  // namespace tenon

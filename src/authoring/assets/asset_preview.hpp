// Shows one model, prefab or material in a small separate world, for thumbnails and previews.
#pragma once

#include "authoring/workspace.hpp"
#include "render/view/view.hpp"

namespace tenon {

class AssetPreview {
public:
    static constexpr Vec2 first_angles{-20, 30};

    [[nodiscard]] static bool can_show(std::string_view asset);

    /// `asset` is relative to the project. The preview shows the current state of the files and the code.
    AssetPreview(Workspace& workspace, const std::string& asset);

    [[nodiscard]] const LiveWorld& world() const { return game_.world(); }

    /// Returns a view of the whole asset, from the pitch and yaw in `angles`. At a `zoom` of 1, the asset
    /// just fits.
    [[nodiscard]] View view(PixelSize size, const Vec2& angles = first_angles, float zoom = 1);

    /// Returns null unless the asset is a model that has loaded.
    [[nodiscard]] std::shared_ptr<const Model> model() const;

    /// Poses the model. An empty name selects the rest pose.
    void show_clip(std::string_view name, float seconds);

    /// Returns lines of text that describe the asset's size and, for a model, its contents.
    [[nodiscard]] std::vector<std::string> facts();

private:
    [[nodiscard]] const Bounds& bounds();

    ModelCache* models_;
    Log log_;  // Has no listeners: a prefab's problems are reported where the prefab is used.
    Game game_;
    Entity subject_;
    Bounds bounds_;  // The bounding box in the rest pose.
    bool is_measured_ = false;
    std::string clip_;
    Bounds clip_bounds_;  // Encloses the whole clip, so that the camera does not move during playback.
};

}  // namespace tenon

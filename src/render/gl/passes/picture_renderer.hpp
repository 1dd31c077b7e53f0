// Renders a whole picture: first the reflection probes that are due, then the cameras that render to
// textures, then each view, and last the overlay.
#pragma once

#include "render/gl/passes/overlay_drawer.hpp"
#include "render/gl/passes/post_processor.hpp"
#include "render/gl/passes/scene_passes.hpp"
#include "render/gl/probe_textures.hpp"

#include <deque>

namespace tenon::gl {

class PictureRenderer {
public:
    PictureRenderer(Programs& programs, GpuAssetCache& assets)
        : programs_(&programs), assets_(&assets), textures_(assets),
          passes_(programs, assets, textures_, timer_) {}

    /// Returns the target that holds the picture. Makes no assumptions about the OpenGL state that a UI
    /// toolkit's 2D painter changes, and resets that state to OpenGL's defaults. For `may_wait`, see
    /// ProbeCache::update().
    [[nodiscard]] Result<const Target*> draw(const Frame& frame, const ViewList& views, bool may_wait,
                                             DrawStatistics& statistics);

private:
    /// Each view of a picture has its own targets, so that their sizes stay the same from frame to frame.
    struct ViewTargets {
        ViewTargets(Programs& programs, RenderTextures& textures) : post(programs, textures) {}

        SceneTarget scene;
        PostProcessor post;
    };

    [[nodiscard]] Result<> capture_probes(const Vec3& camera, bool may_wait);
    [[nodiscard]] Result<> draw_textures(const ViewList& views);
    [[nodiscard]] bool is_seen(const Image& image, const ViewList& views) const;
    [[nodiscard]] Result<const Target*> draw_views(const ViewList& views);
    [[nodiscard]] Result<const Target*> draw_view(const CameraView& camera, ViewSettings::Purpose purpose);
    void draw_scene(DrawList& list, const ViewSettings& settings, const SceneTarget& target);
    void draw_overlay(const ViewList& views);

    Programs* programs_;
    GpuAssetCache* assets_;
    RenderTextures textures_;
    GpuTimer timer_;
    ScenePasses passes_;
    OverlayDrawer overlay_;

    DrawList list_;
    DrawList overlay_list_;
    PointShadowCache point_shadows_;
    ProbeCache probes_;
    ProbeTextures probe_textures_;
    SceneTarget probe_face_;
    std::deque<ViewTargets> view_targets_;
    Target composed_{GL_RGBA8};

    // These are valid during draw().
    const Frame* frame_ = nullptr;
    DrawStatistics* statistics_ = nullptr;
    std::size_t views_drawn_ = 0;
};

}  // namespace tenon::gl
